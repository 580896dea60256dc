// The JavaScript runner: answers the same requests as ../runner.py. Nothing here is trusted.

const fs = require("node:fs");
const { readSync, writeSync, readFileSync } = fs;
const { stringify, parse } = JSON;
const { exit, cpuUsage } = process;
const SLOW_LOAD_MICROSECONDS = 20_000;
const STUB = /^[^{]*(?:\)|=>)\s*\{\s*(?:\/\/.*\s*)*(?:throw new Error\("Not written yet"\);?\s*)?\}$/;
const PYTHON_ERRORS = { TypeError: "TypeError", ReferenceError: "NameError", SyntaxError: "SyntaxError" };

let files, careful, running, printed, room;
const skipped = new Map(); // "file:first line" -> note
const parsed = new Map();
const loaded = new Map();
const linked = []; // Node 20 crashes if a module is collected between its linking and its evaluation

function send(message) {
  const body = Buffer.from(stringify(message));
  const data = Buffer.concat([Buffer.alloc(4), body]);
  data.writeUInt32BE(body.length);
  for (let sent = 0; sent < data.length; ) sent += writeSync(1, data, sent);
}

function receive(size) {
  const data = Buffer.alloc(size);
  for (let got = 0; got < size; ) got += readSync(0, data, got, size - got, null) || exit(0);
  return data;
}

class Exit extends Error {}

function isolate() {
  const write = (text) => {
    text = String(text);
    printed += text.slice(0, Math.max(room, 0));
    room -= text.length;
    return true;
  };
  const noInput = () => {
    throw new Exit("there is no keyboard to read here");
  };
  const stream = { write, on() {}, once() {}, removeListener() {} };
  Object.defineProperties(process, { stdout: { value: stream }, stderr: { value: stream }, stdin: { get: noInput } });
  globalThis.console = new console.Console({ stdout: stream, ignoreErrors: false });
  process.exit = () => {
    throw new Exit("process.exit() was called");
  };
  process.on("uncaughtException", () => {}).on("unhandledRejection", () => {});
  fs.readFileSync = (file, ...rest) => (file === 0 || file === "/dev/stdin" ? noInput() : readFileSync(file, ...rest));
  fs.writeSync = (_, text) => write(text) && text.length;
  // Math.random can't be seeded, and unseeded code must get the same mark every time.
  Math.random = () => (Math.random.state = (Math.random.state * 48271) % 2147483647) / 2147483647;
  globalThis.__at = (file, line) => {
    running = [file, line];
    if (careful) send(["at", file, line]);
  };
}

function describe(error) {
  const name = error instanceof Exit ? "Exit" : String(error?.name ?? "Error");
  const message = String(error?.message ?? error).slice(0, 500).toWellFormed();
  let base = error instanceof Exit ? "SystemExit" : (PYTHON_ERRORS[name] ?? "ValueError");
  if (/call stack size/.test(message)) base = "RecursionError";
  if (/allocation failed|Invalid string length/.test(message)) base = "MemoryError";
  if (message === "Not written yet") base = "NotImplementedError";
  const frames = [...String(error?.stack).matchAll(/([^\s(]+):(\d+):\d+/g)].filter(([, file]) => file in files);
  return [name, base, message, frames.map(([, file, line]) => [file, Number(line)]).reverse()];
}

function skip(file, statement, reason, line = statement.line) {
  skipped.set(`${file}:${statement.line}`, [file, line, reason, statement.defines]);
}

const ownFile = (path) => `${path.replace(/^.*\/|\.[mc]?js$/g, "")}.js`;

// A module whose exports are the given object's; used for Node's own modules and the student's loaded ones.
function exporting(values) {
  const unit = new vm.SyntheticModule(Object.keys(values), function () {
    for (const [name, value] of Object.entries(values)) this.setExport(name, value);
  });
  linked.push(unit);
  return unit;
}

async function imported(path) {
  if (!/^[./]/.test(path)) return { ...require(path), default: require(path) };
  if (!(ownFile(path) in files)) throw new Error(`there is no ${path}`);
  return (await load(ownFile(path))).exported;
}

// Evaluates the statements that are not skipped. Each is preceded by a marker, on the same line.
async function evaluate(file, kept, result) {
  const lines = kept.map(({ line, text, on }) => (on ? `;__at(${stringify(file)}, ${line});${text}` : text.replace(/[^\n]/g, "")));
  const source = `${lines.join("\n")}\n;export const __find = (name) => eval(name);`;
  const unit = new vm.SourceTextModule(source, {
    identifier: file,
    initializeImportMeta: (meta) => (meta.url = `file:///${file}`),
  });
  await unit.link(async (path) => exporting(await imported(path)));
  const common = { exports: {} };
  const requiring = (path) => loaded.get(ownFile(path))?.exported ?? require(path);
  for (const [, path] of source.matchAll(/require\(["'](\.[^"']+)/g)) await imported(path).catch(() => {});
  Object.assign(globalThis, { module: common, exports: common.exports, require: requiring });
  await unit.evaluate();
  const { __find, ...named } = unit.namespace;
  const declared = [...source.matchAll(/\b(?:function\*?|const|let|var)\s+([\w$]+)/g)].flatMap(([, name]) => {
    try {
      return name.startsWith("__") ? [] : [[name, __find(name)]];
    } catch {
      return []; // not at the top level
    }
  });
  result.exported = { ...common.exports, ...named };
  result.values = { ...Object.fromEntries(declared), ...named.default, ...result.exported };
}

// An error in linking names no line, so the statement to blame is the last that mentions its subject.
function culprit(file, kept, error) {
  const active = kept.filter((statement) => statement.on);
  if (running?.[0] === file) return active.find((statement) => statement.line === running[1]);
  const subject = /(?:named|Identifier|Export|export of|module) '([^']+)'|there is no (\S+)/g;
  const [, quoted, path] = [...error.message.matchAll(subject)].at(-1) ?? [];
  const mentions = active.filter(({ text }) => text.includes(quoted ?? path));
  return mentions.find(({ text }) => /^(?:import|export\s*\{)/.test(text)) ?? mentions.findLast((s) => s.defines === quoted);
}

async function load(file) {
  if (loaded.has(file)) return loaded.get(file);
  const result = { exported: {}, values: {} };
  loaded.set(file, result);
  if (!parsed.has(file)) parsed.set(file, statements(files[file]));
  for (const statement of parsed.get(file)) {
    if (statement.error) skip(file, statement, statement.error.reason, statement.error.line);
  }
  const before = cpuUsage();
  for (;;) {
    const kept = parsed.get(file).map((s) => ({ ...s, on: !skipped.has(`${file}:${s.line}`) }));
    try {
      running = null;
      await evaluate(file, kept, result);
      break;
    } catch (error) {
      const [name, , message] = describe(error);
      const blamed = culprit(file, kept, { message });
      // One missing name shouldn't take the rest of an import or export list with it.
      const missing = /(?:export named|^Export) '([\w$]+)'/.exec(message)?.[1];
      const original = parsed.get(file).find((statement) => statement.line === blamed?.line);
      const shorter = missing && original?.text.replace(new RegExp(`(?<=[{,]\\s*)${missing}(?: +as +[\\w$]+)?(?= *[,}\\n]) *,?`), "");
      if (shorter && shorter !== original.text) original.text = shorter;
      else skip(file, blamed ?? { line: 1, defines: "" }, `${name}: ${message}`);
      if (!blamed) break;
    }
  }
  running = null;
  result.slow = cpuUsage(before).user > SLOW_LOAD_MICROSECONDS;
  return result;
}

const kind = (value) => (typeof value !== "function" ? "value" : STUB.test(String(value)) ? "stub" : "function");

const requests = {
  open(sources, _allowed, endless, announce) {
    [files, careful] = [sources, announce];
    for (const note of endless) skipped.set(`${note[0]}:${note[1]}`, note);
  },

  async load(file) {
    const names = Object.entries((await load(file)).values).map(([name, value]) => [name, kind(value)]);
    send(["loaded", Object.fromEntries(names), [...skipped.values()]]);
  },

  async call(file, name, args, kwargs, fresh, outputBytes) {
    if (fresh) {
      for (const [other, { slow }] of loaded) if (!slow) loaded.delete(other);
      Math.random.state = 12345;
    }
    const { values } = await load(file);
    [printed, room] = ["", outputBytes];
    let [value, raised, changed] = [null, null, null];
    try {
      const given = [...args, ...Object.values(kwargs)].map(decode);
      const before = stringify(encode(given));
      try {
        value = encode(values[name](...given));
      } finally {
        if (stringify(encode(given)) !== before) changed = encode(given);
      }
    } catch (error) {
      raised = describe(error);
    }
    send(["called", value, raised, printed.toWellFormed(), room < 0, changed]);
  },

  async uses(file, name) {
    const own = Object.assign({}, ...[...loaded.values(), await load(file)].map(({ values }) => values));
    const found = new Set([name]);
    for (const user of found) {
      for (const [word] of String(own[user]).matchAll(/[\w$]+(?=\s*[()])/g)) {
        if (Object.hasOwn(own, word) && typeof own[word] === "function") found.add(word);
      }
    }
    send(["called", [...found].slice(1)]);
  },
};

async function serve() {
  [printed, room] = ["", 0];
  isolate();
  Math.random.state = 12345;
  send(["at", "".toWellFormed(), 0]); // the greeting; a Node older than 20 fails here
  for (;;) {
    const [verb, ...rest] = parse(receive(receive(4).readUInt32BE()));
    await requests[verb](...rest);
  }
}

serve().catch(() => exit(1));
