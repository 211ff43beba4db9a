// Pupils who join a class straight on the relay, with no browser.
import { randomBytes } from "node:crypto";
import { on, once } from "node:events";
import { WebSocket } from "ws";

const NAMES = "Asha Bikash Chandra Dipa Gita Hari Ishwor Kamala Laxmi Manish Nabin Puja".split(" ");
const FACES = "tiger panda rhino elephant monkey yak rabbit parrot".split(" ");
const BEAT_MILLIS = 5_000;

class Pupil {
  #said = 0;

  async join(link, index) {
    this.socket = new WebSocket(`${new URL(link).origin.replace("http", "ws")}/ws`);
    await once(this.socket, "open");
    const { room } = (await this.#ask({ find: { code: link.slice(-8) } })).found;
    const secret = randomBytes(16).toString("hex");
    this.room = room;
    await this.#ask({ hello: { version: 2, room, secret } });
    this.#send({ join: { room, secret } });
    for await (const [text] of on(this.socket, "message"))
      if ((this.seat = JSON.parse(text).class.seat)) break;
    this.#keepPresent();
    await this.say(`pupil ${FACES[index % FACES.length]} ${NAMES[index % NAMES.length]}`);
    await this.say("ready 0");
    return this;
  }

  /** Settles once the log has it. */
  async say(body) {
    this.#send({ append: { room: this.room, seq: this.#said++, body } });
    const entry = JSON.stringify([this.seat, { said: body }]);
    for await (const [text] of on(this.socket, "message")) if (text.includes(entry)) return;
  }

  leave() {
    clearInterval(this.beats);
    this.socket.close();
  }

  /** Only the latest view is read, and only at a heartbeat, so that a class of these costs little. */
  #keepPresent() {
    let latest;
    this.socket.on("message", (text) => (latest = text));
    this.beats = setInterval(() => {
      const held = latest && JSON.parse(latest).class?.end;
      if (held) this.#send({ ping: { room: this.room, held } });
    }, BEAT_MILLIS);
  }

  #send = (request) => this.socket.send(JSON.stringify(request));

  async #ask(request) {
    this.#send(request);
    return JSON.parse((await once(this.socket, "message"))[0]);
  }
}

/** They join in turn, each ready for a first match. */
export async function joinPupils(link, count) {
  const pupils = [];
  for (let index = 0; index < count; index++) pupils.push(await new Pupil().join(link, index));
  return pupils;
}
