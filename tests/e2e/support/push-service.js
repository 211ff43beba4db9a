// A stand-in for Mozilla's push service, on loopback: Firefox's socket, and an endpoint to post to.
import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocketServer } from "ws";

export class PushService {
  hasBrowser = false;
  /** Firefox's code for each message. 100 means that it could decrypt it. */
  acks = [];
  /** The subscriptions that Firefox has dropped. */
  dropped = [];
  #browser;

  async start() {
    this.server = http.createServer((request, response) => this.#deliver(request, response));
    new WebSocketServer({ server: this.server }).on("connection", (socket) => {
      this.#browser = socket.on("message", (text) => this.#answer(JSON.parse(text)));
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  get firefoxPrefs() {
    return {
      "dom.push.connection.enabled": true,
      "dom.push.serverURL": this.origin.replace("http", "ws"),
      "dom.push.testing.allowInsecureServerURL": true,
      "permissions.default.desktop-notification": 1,
      "alerts.useSystemBackend": false,
    };
  }

  stop() {
    this.#browser?.terminate();
    this.server.close().closeAllConnections();
  }

  #send = (message) => this.#browser.send(JSON.stringify(message));

  #answer({ messageType, channelID, updates }) {
    const reply = { messageType, channelID, status: 200 };
    if (messageType === "hello") {
      this.#send({ ...reply, uaid: "0".repeat(32), use_webpush: true });
      this.hasBrowser = true;
    } else if (messageType === "register") {
      this.#send({ ...reply, pushEndpoint: `${this.origin}/${channelID}` });
    } else if (messageType === "unregister") {
      this.dropped.push(channelID);
      this.#send(reply);
    } else if (messageType === "ack") {
      this.acks.push(...updates.map(({ code }) => code));
    }
  }

  async #deliver(request, response) {
    this.#send({
      messageType: "notification",
      channelID: request.url.slice(1),
      version: crypto.randomUUID(),
      data: (await buffer(request)).toString("base64url"),
      headers: { encoding: "aes128gcm" },
    });
    response.writeHead(201).end();
  }
}
