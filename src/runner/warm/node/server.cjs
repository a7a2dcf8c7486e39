// Runs cases on request. `server.rs` describes the requests and the replies.
'use strict';

const fs = require('fs');
const path = require('path');
const vm = require('vm');
const { Case } = require('./case.cjs');

const copy = path.resolve(process.argv[2]);
const [input, output, errors] = ['in', 'out', 'err'].map((name) => path.resolve('.baem', name));
const files = { copy, input, output, errors };

let script;
let current;

/** As Node wraps a CommonJS file, but compiled once for every context. */
function load() {
  const opening = '(function (exports, require, module, __filename, __dirname) {';
  const text = fs.readFileSync(copy, 'utf8').replace(/^#!/, '//');
  try {
    const place = { filename: copy, columnOffset: -opening.length };
    script = new vm.Script(`${opening}${text}\n})`, place);
  } catch {
    return 'rejected';
  }
  // Loading this is no part of the first case's time.
  if (text.includes('readline')) require('readline');
  return 'loaded';
}

function reply(line) {
  fs.writeSync(1, `${line}\n`);
}

/** Answers requests until one starts a case. */
function serve() {
  const request = Buffer.alloc(100);
  for (;;) {
    const length = fs.readSync(0, request);
    if (length === 0) process.exit();
    if (request.toString('latin1', 0, length).startsWith('run')) break;
    reply(load());
  }
  current = new Case(files);
  setImmediate(() => current.start(script));
}

process.on('uncaughtException', (error) => {
  if (!current) process.exit(1);
  current.crash(error);
});

// A case is over when it leaves nothing to wait for, just as a process is.
process.on('beforeExit', () => {
  if (current) {
    const { code, microseconds } = current.finish();
    current = undefined;
    reply(`${code} ${microseconds} ${process.resourceUsage().maxRSS * 1024} shared`);
  }
  serve();
});
