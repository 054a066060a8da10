// Usage: node bench/page.js [ROWS]
// Times the leaderboard page in Chromium, from a request to its finished table: the median of five.
import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { Server, launchBrowser, openTab, settled } from "../tests/web/rig.js";

process.env.HFB_BIN_DIR ??= fileURLToPath(new URL("../build/release/bin", import.meta.url));
process.env.HFB_CHROMIUM ??= execSync("command -v chromium", { encoding: "utf8" }).trim();
const rows = Number(process.argv[2] ?? 1_000_000);

async function time(label, tab, act) {
  const times = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await act(round);
    await settled(tab);
    times.push(performance.now() - start);
  }
  console.log(label.padEnd(20), times.sort((a, b) => a - b)[2].toFixed(0), "ms");
}

const server = new Server();
server.import(Array.from({ length: rows }, (_, i) => ["default", `P${i % 50_000}`, (i * 7919) % 1e9, ""]));
await server.start();
const browser = await launchBrowser();
try {
  const tab = await openTab(browser, server.url);
  await time("open", tab, () => tab.goto(server.url));
  await time("open on a search", tab, (round) => tab.goto(`${server.url}?name=P12${round}`));
  await tab.goto(server.url);
  await time("change the order", tab, (round) => tab.selectOption("[name=order]", { index: (round + 1) % 2 }));
} finally {
  await browser.close();
  await server.remove();
}
