import { networkInterfaces } from "node:os";

/** Containers, virtual machines and tunnels, which a phone is seldom on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|tun|tap|utun|wg|tailscale|zt)/i;
const PRIVATE = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./;

/** Where other devices may reach a port of this machine, the likeliest for home Wi-Fi first. */
export function lanUrls(port: number): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ name, address }) => ({ address, rank: 2 * Number(VIRTUAL.test(name)) + Number(!PRIVATE.test(address)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => `http://${address}:${port}`);
}
