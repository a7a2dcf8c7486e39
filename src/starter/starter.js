// {task}

const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let read = 0;

// {size}
const n = Number(words[read++]);

// {apples}
const appleCount = Number(words[read++]);
const apples = [];
for (let i = 0; i < appleCount; i++) {
  apples.push([Number(words[read++]), Number(words[read++])]);
}

// {turns}
const turnCount = Number(words[read++]);
const turns = [];
for (let i = 0; i < turnCount; i++) {
  turns.push([Number(words[read++]), words[read++]]);
}

let second = 0;
// {game}

console.log(second);
