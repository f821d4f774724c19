import assert from "node:assert/strict";
import { createECDH, randomBytes } from "node:crypto";
import { after, test } from "node:test";
import { Client } from "./support/client.js";
import { until } from "./support/programs.js";
import { bytes, decrypt, pushService } from "./support/push-service.js";
import { suite } from "./support/suite.js";

const service = await pushService();
after(service.stop);
const { address, player, visitor } = await suite("--mock-push-service", service.address);
const secret = () => randomBytes(16).toString("hex");

test("the mock's decryption passes the example of RFC 8291", () => {
  const keys = createECDH("prime256v1");
  keys.setPrivateKey(bytes("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"));
  const body = bytes(
    "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK" +
      "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN",
  );
  const text = decrypt(body, keys, bytes("BTBZMqHH6r4Tts7J_aSIgg"));
  assert.equal(text, "When I grow up, I want to be a watermelon");
});

test("each answer of a push service is acted on", async () => {
  const [host, guest] = [await new Client().connect(address), await new Client().connect(address)];
  host.send(`register ${secret()} 0.0.0`);
  guest.send(`register ${secret()} 1.1.1`);
  host.send("notices key");
  const key = (await host.hears(/^notices key /))?.split(" ")[2];
  const browsers = [[404], [410], [429], ["silence"], [307]].map((it) =>
    service.subscribe(.../** @type {any} */ (it)),
  );
  for (const { endpoint, keys } of browsers) {
    host.send(
      `notices push ${secret()} pt https://site.example/ ${endpoint} ${keys.p256dh} ${keys.auth}`,
    );
  }
  host.send(`create ${host.secret} mangala4,invite,classic,guest,1d,unrated,public`);
  const { code } = await host.room();
  host.close();
  guest.send(`accept ${guest.secret} ${code}`);
  const counts = () => browsers.map((it) => it.pushes.length).join();
  await until("a second try for the busy and the silent", () => counts() === "1,1,2,2,1");

  const [{ text, claims, headers, ...push }] = browsers[2].pushes;
  assert.deepEqual(
    [push.code, push.key, text],
    [code, key, "Estrela Valente entrou na sua partida!"],
  );
  assert.deepEqual(
    [claims.aud, claims.sub],
    [`http://${service.address}`, "https://site.example/"],
  );
  assert.ok(claims.exp > Date.now() / 1000 && claims.exp < Date.now() / 1000 + 86400);
  assert.equal(headers["content-encoding"], "aes128gcm");
  assert.ok(Number(headers.ttl) > 0 && /^[\w-]{32}$/.test(headers.topic));

  guest.send(`move ${code} 1 0 1`);
  await until("the turn, for all but the dead", () => counts() === "1,1,3,3,2");
  assert.equal(browsers[2].pushes[2].text, "Sua vez contra Estrela Valente!");
  assert.equal(browsers[2].pushes[2].headers.topic, headers.topic);
  assert.ok(!service.paths.includes("/moved"));
  guest.close();
});

test("with the page closed, a push shows a notice that opens the game", async () => {
  const { endpoint, keys, pushes } = service.subscribe();
  const host = await player({ permissions: ["notifications"] });
  const context = host.page.context();
  // Chromium's own subscription would be with a real service.
  await context.addInitScript(
    (subscription) => {
      PushManager.prototype.subscribe = async () =>
        /** @type {any} */ ({ toJSON: () => subscription });
    },
    { endpoint, keys },
  );
  await host.visit(`${address}?play=invite&rules=ouri4`);
  const link = await host.text("invite-link");
  await host.press("notify");
  await host.hears(/You will be told/);
  const guest = await visitor(link);
  await host.sow("south-1");
  await guest.turn();
  await host.page.goto("about:blank");
  await guest.sow("north-1");
  await guest.waitFor("nudge");
  await until("the push", () => pushes.length > 0);
  assert.deepEqual(
    pushes.map((it) => it.text.replace(/against .*/, "")),
    ["Your turn "],
  );

  const tools = await context.newCDPSession(host.page);
  const registered = new Promise((done) =>
    tools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations }) => registrations[0] && done(registrations[0].registrationId),
    ),
  );
  await tools.send("ServiceWorker.enable");
  const message = { origin: address, registrationId: await registered, data: pushes[0].data };
  await tools.send("ServiceWorker.deliverPushMessage", message);
  await tools.send("ServiceWorker.deliverPushMessage", message);
  const [worker] = context.serviceWorkers();
  const shown = () =>
    worker.evaluate(
      "registration.getNotifications().then((all) => all.map((it) => it.body).join())",
    );
  await until("one notice", async () => (await shown()) === pushes[0].text);

  // Only a real tap may open a window, so the address is taken from the call.
  const opened = await worker.evaluate(`new Promise(async (done) => {
    clients.openWindow = done;
    const [notification] = await registration.getNotifications();
    const tap = new NotificationEvent("notificationclick", { notification });
    dispatchEvent(Object.assign(tap, { waitUntil() {} }));
  })`);
  await host.visit(String(opened));
  await host.waitFor("status", /Your turn/);
  await host.waitFor("detail", /sowed 4/);
  assert.equal(await shown(), "");
});
