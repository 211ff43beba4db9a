// Rooms made straight on the relay, with no browser.

import { once } from "node:events";
import { WebSocket } from "ws";
import { INVITE_SETUP } from "./saves.js";

/** Makes the room of each `invite` save, and has each of `guests`, if any, join one and say so. */
export async function createRooms(url, rooms, guests = []) {
  for (const [index, room] of rooms.entries()) {
    // One each, since a socket may send only so much at once.
    const socket = new WebSocket(`${url.replace("http", "ws")}ws`);
    await once(socket, "open");
    const hello = (secret) => ({
      hello: { version: 2, room, secret, create: INVITE_SETUP, quiet: true },
    });
    const [secret, requests] = [guests[index], [hello(room)]];
    const body = `player ${secret} yak Friend ${index}`;
    if (secret)
      requests.push(hello(secret), { join: { room, secret } }, { append: { room, seq: 0, body } });
    for (const request of requests) {
      socket.send(JSON.stringify(request));
      const reply = JSON.parse((await once(socket, "message"))[0]);
      if (reply.refused) throw new Error(JSON.stringify(reply));
    }
    socket.close();
  }
}
