packages:
  - apps/*
  - packages/*
  - infra

# None of these needs its install script: each ships a working build or a fallback.
ignoredBuiltDependencies:
  - cpu-features
  - esbuild
  - protobufjs
  - ssh2
