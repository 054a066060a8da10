// A real score server and a real Chromium, for one test file.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export class Server {
  folder = mkdtempSync(join(tmpdir(), "hfb-web-"));

  /** Runs one of our programs in the server's folder, and returns what it printed. */
  run(program, ...words) {
    return execFileSync(join(process.env.HFB_BIN_DIR, program), words, {
      cwd: this.folder,
      env: { ...process.env, HFB_HOME: join(this.folder, "home") },
      encoding: "utf8",
    });
  }

  /** Rows are [board, name, score, time]. Call it before `start`. */
  import(rows) {
    const quoted = rows.map((row) => row.map((cell) => `"${`${cell}`.replaceAll('"', '""')}"`));
    writeFileSync(join(this.folder, "rows.csv"), ["board,name,score,time", ...quoted].join("\n"));
    this.run("hfb-scores", "import", "rows.csv", "--db", "scores.db");
  }

  async start(address = "127.0.0.1:0") {
    const words = ["serve", "--listen", address, "--db", "scores.db", "--secret-file", "secret"];
    this.process = spawn(join(process.env.HFB_BIN_DIR, "hfb-scores"), words, {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.process.stdout), "line");
    this.url = line.match(/http:\S+/)[0];
  }

  async stop() {
    if (this.process?.kill()) {
      await once(this.process, "exit");
    }
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.HFB_CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** A tab whose script errors, including those of the content policy, are kept in `faults`. */
export async function openTab(browser, url, options = {}) {
  const tab = await browser.newPage({ locale: "en-US", ...options });
  tab.faults = [];
  tab.on("pageerror", (error) => tab.faults.push(error.message));
  tab.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) {
      tab.faults.push(message.text());
    }
  });
  await tab.goto(url);
  await settled(tab);
  return tab;
}

export function settled(tab) {
  return tab.waitForSelector('#results[aria-busy="false"]');
}

/** The text of one column of the table, once the page has finished loading. */
export async function column(tab, style) {
  await settled(tab);
  return tab.locator(`tbody td.${style}`).allTextContents();
}
