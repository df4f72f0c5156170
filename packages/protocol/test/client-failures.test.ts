import { expect, test } from "vitest";
import { entry, scriptedServer } from "./support/scripted-server.ts";

const say = (text) => ({ type: "say", text });
const handOver = (seq) => ({ type: "entries", entries: [entry(seq, [{ op: "add", path: "/next", value: "f2" }])] });

test("an answer that comes twice is not taken for the next command's", async () => {
  const { client, admit } = await scriptedServer();
  const peer = await admit();
  const answers = Promise.all([client.send(say("one")), client.send(say("two"))]);
  const first = { type: "accepted", id: (await peer.next()).id, seq: 2 };
  peer.say(first);
  peer.say(first);
  peer.say({ type: "accepted", id: (await peer.next()).id, seq: 3 });
  expect((await answers).map(({ seq }) => seq)).toEqual([2, 3]);
});

test("a command goes as it was when it was given", async () => {
  const { client, admit } = await scriptedServer();
  const command = say("one");
  client.send(command);
  command.text = "two";
  expect((await (await admit()).next()).command).toEqual(say("one"));
});

test("a command given while the socket is lost is known not to have been sent", async () => {
  const { client, admit, until } = await scriptedServer();
  (await admit()).socket.terminate();
  await until(({ status }) => status === "offline");
  const answer = client.send(say("Anyone?"));
  client.close();
  expect((await answer).type).toBe("refused");
});

test("a command given on waking waits for the new welcome", async () => {
  const { client, admit } = await scriptedServer();
  await admit();
  client.wake();
  const answer = client.send(say("Back"));
  const peer = await admit();
  peer.say({ type: "accepted", id: (await peer.next()).id, seq: 2 });
  expect((await answer).type).toBe("accepted");
});

test("a cursor beyond a restored log hides none of its new entries", async () => {
  const { heard, admit, until } = await scriptedServer({ after: 9 });
  (await admit(2)).tell(3);
  await until(({ head }) => head === 3);
  expect(heard).toEqual([3]);
});

test("a cursor hides no entry of the next fight", async () => {
  const { heard, accept, admit, until } = await scriptedServer({ after: 5 });
  (await admit(5)).say(handOver(6));
  const next = await accept();
  next.welcome(2);
  next.tell(1, 2);
  await until(({ fight, head }) => fight === "f2" && head === 2);
  expect(heard).toEqual([6, 1, 2]);
});

test("a command for a fight that is deleted does not land in the one before", async () => {
  const { client, admit, until } = await scriptedServer();
  (await admit(1)).say(handOver(2));
  await until(({ fight }) => fight === "f2");
  const deleted = await admit(1);
  const answer = client.send(say("Onward"));
  deleted.say({ type: "error", code: "not_found", message: "Deleted.", retry: false });
  const back = await admit(2);
  client.send(say("Back"));
  expect((await back.next()).command).toEqual(say("Back"));
  expect((await answer).type).toBe("unknown");
});

test("what follows a gap on the same socket is not heard", async () => {
  const { heard, accept, admit } = await scriptedServer();
  const peer = await admit(1);
  peer.tell(3);
  peer.tell(2);
  expect([(await accept()).hello.after, heard]).toEqual([1, []]);
});
