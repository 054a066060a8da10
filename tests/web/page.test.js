import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { Server, column, launchBrowser, openTab, settled } from "./rig.js";

const LONG_AGO = "2020-03-04T05:06:07Z";
const MARKUP = `<b onclick="x">&amp;</b>`;
const server = new Server();
let browser;
let played;
let botBoard;

before(async () => {
  // Runner 1 has 100 points, and Runner 45 has 4,500.
  const runners = Array.from({ length: 45 }, (_, i) => ["sprint", `Runner ${i + 1}`, 100 * (i + 1)]);
  server.import([
    ...runners.map((row) => [...row, LONG_AGO]),
    ["sprint", "Runner 45", 4450, LONG_AGO],
    ["sprint", "Zoë", 50, ""],
    ["odd", MARKUP, "18446744073709551615", LONG_AGO],
  ]);
  await server.start();
  const words = ["sim", "td", "--bot", "novice", "--name", "Ada", "--record", "run.hfbr", "--json"];
  played = JSON.parse(server.run("hfb", ...words));
  botBoard = server.run("hfb", "submit", "run.hfbr", "--server", server.url).split(" ")[2];
  browser = await launchBrowser();
});

after(async () => {
  await browser?.close();
  await server.remove();
});

async function open(context, query, options) {
  const tab = await openTab(browser, `${server.url}/${query}`, options);
  context.after(async () => {
    await tab.close();
    assert.deepEqual(tab.faults, []);
  });
  return tab;
}

test("a game that was played and uploaded is on the page, with its replay", async (t) => {
  const tab = await open(t, "");
  assert.match(await tab.textContent("h1"), new RegExp(`^Tower Defense · ${played.map}`));
  assert.deepEqual(await column(tab, "name"), ["Ada"]);
  assert.deepEqual(await column(tab, "value"), [played.score.toLocaleString("en-US")]);
  assert.equal(await tab.textContent(".badge"), "Verified");

  const [download] = await Promise.all([tab.waitForEvent("download"), tab.click("text=Replay")]);
  const again = JSON.parse(server.run("hfb", "verify", await download.path(), "--json"));
  assert.equal(again.hash, played.hash);
});

test("paging works by keyboard, and the address keeps the place", async (t) => {
  const tab = await open(t, "?board=sprint");
  assert.equal(await tab.textContent("#status"), "47 scores");
  await tab.focus("#next");
  await tab.keyboard.press("Enter");
  assert.equal((await column(tab, "rank"))[0], "21");
  await tab.keyboard.press("Enter");
  assert.deepEqual(await column(tab, "rank"), ["41", "42", "43", "44", "45", "46", "47"]);
  assert.equal(await tab.getAttribute("#next", "href"), null);

  await tab.reload();
  assert.equal((await column(tab, "rank"))[0], "41");
  await tab.goBack();
  await tab.waitForSelector("text=Page 2 of 3");
});

test("each filter narrows the board, and rows keep their ranks", async (t) => {
  const tab = await open(t, "");
  await tab.selectOption("[name=board]", "sprint");
  assert.deepEqual((await column(tab, "value")).slice(0, 3), ["4,500", "4,450", "4,400"]);
  await tab.check("[name=best]");
  assert.deepEqual((await column(tab, "value")).slice(0, 2), ["4,500", "4,400"]);
  await tab.uncheck("[name=best]");
  await tab.selectOption("[name=order]", "lowest");
  assert.deepEqual((await column(tab, "rank")).slice(0, 2), ["47", "46"]);
  await tab.selectOption("[name=period]", "week");
  assert.deepEqual(await column(tab, "name"), ["Zoë"]);
});

test("the search follows the typing, and says when nothing matches", async (t) => {
  const tab = await open(t, "?board=sprint");
  await tab.locator("[name=name]").pressSequentially("NER 45");
  assert.deepEqual(await column(tab, "rank"), ["1", "2"]);
  assert.equal(new URL(tab.url()).searchParams.get("name"), "NER 45");
  await tab.keyboard.type("6");
  await settled(tab);
  assert.equal(await tab.textContent("#results"), "No score matches.");
});

test("the chart counts every score once", async (t) => {
  const tab = await open(t, "?board=sprint");
  const titles = await tab.locator(".chart title").allTextContents();
  const counts = titles.map((title) => Number(title.match(/: (\d+) score/)[1]));
  const total = counts.reduce((sum, count) => sum + count);
  assert.equal(total, 47);
});

test("names stay text, and scores stay exact, on a phone", async (t) => {
  const tab = await open(t, "?board=odd", { viewport: { width: 360, height: 740 } });
  assert.deepEqual(await column(tab, "name"), [MARKUP]);
  assert.deepEqual(await column(tab, "value"), ["18,446,744,073,709,551,615"]);
  assert.equal(await tab.textContent(".badge"), "Unverified");
  assert.equal(await tab.evaluate(() => document.documentElement.scrollWidth), 360);
  await tab.click("td.name a");
  await settled(tab);
  assert.equal(await tab.textContent("h1"), MARKUP);
  assert.equal(await tab.locator("main b").count(), 0);
});

test("a player's page leads to their place on the board", async (t) => {
  const tab = await open(t, "?view=player&player=Runner+10");
  assert.deepEqual(await column(tab, "rank"), ["36"]);
  await tab.click("td.name a");
  await settled(tab);
  assert.equal(await tab.textContent("tr.marked td.name"), "Runner 10");
});

test("the standings rank a player who leads above one who follows", async (t) => {
  const league = new Server();
  t.after(() => league.remove());
  const board = botBoard.replace("/assisted", "");
  league.import([
    [board, "Second", 10, LONG_AGO],
    [board, "First", 20, LONG_AGO],
  ]);
  await league.start();
  const tab = await openTab(browser, league.url);
  await tab.click("#standings-link");
  assert.deepEqual(await column(tab, "name"), ["First", "Second"]);
  assert.equal(await tab.textContent("h1"), "Tower Defense standings");
});

test("a bad address shows the server's reason", async (t) => {
  const tab = await open(t, "?board=sprint&period=century");
  assert.match(await tab.textContent("[role=alert]"), /period/);
});

test("an empty server invites a score, and a lost one can be tried again", async (t) => {
  const empty = new Server();
  t.after(() => empty.remove());
  await empty.start();
  const tab = await openTab(browser, empty.url);
  assert.match(await tab.textContent("#results"), /^No scores yet/);

  await empty.stop();
  await tab.click("#standings-link");
  assert.match(await tab.textContent("[role=alert]"), /cannot be reached/);
  await empty.start(new URL(empty.url).host);
  await tab.click("text=Try again");
  await tab.waitForSelector("text=there are none yet");
});
