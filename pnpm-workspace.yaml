packages:
  - apps/*
  - packages/*
  - infra
  - infra/bench

# None of these needs its install script: each ships a working build or a fallback.
ignoredBuiltDependencies:
  - cpu-features
  - esbuild
  - msgpackr-extract
  - protobufjs
  - ssh2
