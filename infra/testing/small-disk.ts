import { execFileSync } from "node:child_process";
import { rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Daemon } from "./daemon.ts";
import { temporaryFolder } from "./disposal.ts";

const MIB = 2 ** 20;

/** A file system of that many MiB: a tmpfs in a private mount namespace, which takes no root and ends with the test. */
export async function smallDisk(mib: number) {
  const mountPoint = temporaryFolder();
  const holder = new Daemon();
  const script = `mount -t tmpfs -o size=${mib}m tmpfs "$0" && echo mounted && exec sleep infinity`;
  await holder.start({
    command: "unshare",
    args: ["--map-root-user", "--mount", "sh", "-c", script, mountPoint],
    ready: /mounted/,
    readyOn: "stdout",
    killSignal: "SIGKILL",
  });
  // Through this path, processes outside the namespace see its mounts.
  const path = `/proc/${holder.pid}/root${mountPoint}`;
  const filler = join(path, "filler");

  function mount(folder: string, ...args: string[]): void {
    const enter = [`--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
    execFileSync("nsenter", [...enter, "mount", "--options-source=disable", ...args, join(mountPoint, folder)]);
  }

  return {
    path,
    /** Takes all the room but that many MiB, as another program might. */
    fill(leaveMib = 0): void {
      rmSync(filler, { force: true });
      const { bavail, bsize } = statfsSync(path);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - leaveMib * MIB));
    },
    unfill: () => rmSync(filler),
    /** Puts another file system over a folder in this one. */
    mountWithin: (folder: string, mib: number) => mount(folder, "-t", "tmpfs", "-o", `size=${mib}m`, "tmpfs"),
    /** Takes options such as `ro` or `size=50m`. */
    remount: (options: string, folder = "") => mount(folder, "-o", `remount,${options}`),
  };
}
