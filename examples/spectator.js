// Prints a fight as it happens, over a bare WebSocket, and resumes after any break.
//   node examples/spectator.js 'WATCH-LINK'
import WebSocket from "ws";

const [, server, fight, token] = /^http(.+)#\/fights\/(\w+).*?[?&]token=(\w+)/.exec(process.argv[2] ?? "") ?? [];
if (token) watch(fight, { after: 0 });
else fail("Give me a watch link.");

/** `cursor` is the last entry that was printed, from which the server goes on. */
function watch(fight, cursor) {
  const socket = new WebSocket(`ws${server}v1/fights/${fight}/socket`, { handshakeTimeout: 10_000 });
  // The server sends something at least every five seconds.
  const silence = setTimeout(() => socket.terminate(), 15_000);
  let afterwards = () => setTimeout(watch, 1_000, fight, cursor);

  socket.on("open", () => socket.send(JSON.stringify({ type: "hello", protocol: 1, token, ...cursor })));
  socket.on("error", (error) => console.error(`(${error.message})`));
  socket.on("close", () => {
    clearTimeout(silence);
    afterwards();
  });
  socket.on("message", (frame) => {
    silence.refresh();
    const message = JSON.parse(frame);
    if (message.type === "error" && !message.retry) afterwards = () => fail(message.message);
    // The server's log is no longer the one that we were reading.
    if (message.type === "welcome" && message.view) cursor = { after: message.head, at: message.at };

    for (const { seq, at, events } of message.type === "entries" ? message.entries : []) {
      cursor = { after: seq, at };
      for (const event of events) {
        if (event.text) console.log(lineOf(event));
        if (event.type !== "ended") continue;
        afterwards = () => event.next && watch(event.next, { after: 0 });
        socket.close();
      }
    }
  });
}

function lineOf({ type, text, name, faces }) {
  const words = type === "said" ? `${name}: ${text}` : faces ? `${text} [${faces.join(" ")}]` : text;
  // People type names and chat, and must not get to steer the terminal.
  const safe = words.replace(/\p{Cc}/gu, " ");
  return type === "began" ? `\n== ${safe} ==` : safe;
}

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}
