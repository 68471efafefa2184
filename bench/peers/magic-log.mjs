// The least that a tracker does with a log: it parses each event, and counts the game states.
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

let [states, isEvent] = [0, false];
for await (const line of createInterface({ input: createReadStream(process.argv[2]) })) {
  if (isEvent) states += JSON.parse(line).greToClientEvent.greToClientMessages.length;
  isEvent = line.endsWith("GreToClientEvent");
}
console.log(states);
