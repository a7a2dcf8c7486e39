//! Whatever a program does, a warm run of it must look like a fresh one.

use std::process::Command;
use std::time::Duration;

use super::{Launch, Servers};
use crate::program::edits::Editor;
use crate::program::{Batch, Built, Exit, Language, Limit, Limits, Program, Run, Source, Start};
use crate::runner::Local;

/// The same number twice, so that state which is left over shows.
const INPUTS: [&str; 3] = ["7\n", "1234\n", "7\n"];

const PYTHON: &[&str] = &[
    "print(input())",
    "print(open(0).read())",
    "import sys\nprint(sys.stdin.buffer.readline())",
    "import os\nos.write(1, os.read(0, os.fstat(0).st_size))",
    "out = open(1, 'w')\nout.write(input())\ndef keeps_it_alive(): out",
    "import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.detach(), 'utf-8')\nprint('뱀')",
    "print(input())\nexit()\nprint(0)",
    "import sys\nsys.exit(int(input()))",
    "import sys\nsys.exit('no')",
    "def f(): return [][int(input())]\nprint(1)\nf()",
    "if __name__ == '__main__': print(__file__.endswith('Main.py'))",
    "import atexit\natexit.register(print, input())",
    "import threading, time\nthreading.Thread(target=lambda: time.sleep(.02) or print(input())).start()",
    "import threading, time\nthreading.Thread(target=time.sleep, args=[99], daemon=True).start()\nprint(threading.active_count())",
    "import builtins, math, string\nfor m in builtins, math, string:\n  m.n = getattr(m, 'n', 0) + 1\n  print(m.n)\nbuiltins.len = math.pi = print(len('a'), math.pi)",
    "import decimal, os, sys\nc = decimal.getcontext()\nprint(c.prec, len(sys.path), os.getenv('X'))\nc.prec = 3; sys.path.append(''); os.environ['X'] = 'x'; os.chdir('..')",
    "import os\nprint(os.path.exists('left'))\nos.makedirs('left/over')",
    "import sys\ndef f(n): return n and f(n - 1)\nf(990)\ntry: f(1010)\nexcept RecursionError: print('deep')\nsys.setrecursionlimit(9999)",
];

const NODE: &[&str] = &[
    "console.log(require('fs').readFileSync('/dev/stdin').toString())",
    "const { readFileSync, writeSync } = require('node:fs'); writeSync(1, readFileSync(0, 'utf8'))",
    "const b = Buffer.alloc(9); console.log(require('fs').readSync(process.stdin.fd, b), [b[0]])",
    "require('readline').createInterface({ input: process.stdin, output: process.stdout })
       .on('line', (line) => console.log(line)).on('close', () => { console.log(0); process.exit() })",
    "(async () => { for await (const line of require('readline').createInterface(process.stdin)) console.log(line) })()",
    "let all = ''; process.stdin.on('data', (part) => all += part).on('end', () => process.stdout.write(all))",
    "setInterval(() => console.log(0), 5); try { process.exit(3) } finally { console.log(1) }",
    "process.on('exit', () => console.log(2)); setTimeout(() => { process.exitCode = 4 }, 1)",
    "console.log(1); [][0][0]",
    "Promise.reject(new Error('no'))",
    "const fs = require('fs'); console.log(global.n, [].n, fs.n, process.env.N); n = Array.prototype.n = fs.n = process.env.N = 1",
    "#!/usr/bin/env node\nif (require.main === module) console.log(process.platform, new Map([[1, [2]]]))",
];

/// Bodies of `main`.
const JAVA: &[&str] = &[
    "System.out.println(new Scanner(System.in).nextInt() + count++);",
    "try (PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out))) { out.print(new FileInputStream(FileDescriptor.in).read()); }",
    "System.out.print(1); try { System.exit(new Scanner(System.in).nextInt()); } finally { System.out.println(2); }",
    "new Thread(null, () -> System.out.println(new Scanner(System.in).next()), \"\", 1 << 26).start();",
    "System.out.println(System.getProperty(\"n\")); System.setProperty(\"n\", \"1\"); System.out.close();",
    "new PrintWriter(System.out).print(1); System.out.println((new int[9])[new Scanner(System.in).nextInt()]);",
    "long sum = 1L << 40; do { switch (count) { case 1: case 2: case 3: sum++; } switch (count) { case 1: case 999: sum += 2.5; } } while (++count < 9); System.out.println(sum);",
];

fn java(body: &str) -> String {
    format!(
        "import java.io.*; import java.util.*;
         public class Main {{ static int count; public static void main(String[] a) throws Exception {{ {body} }} }}"
    )
}

/// None if the toolchain is missing.
fn program(name: &str, text: &str, forks: bool) -> Option<Local> {
    let language = Language::of(name.as_ref()).unwrap();
    let tool = language.toolchain().tools[0];
    if !Command::new(tool).arg("--version").output().is_ok_and(|ran| ran.status.success()) {
        assert!(std::env::var_os("BAEM_TEST_ALL").is_none(), "{tool} is not installed");
        return None;
    }
    let (source, limits) = (Source::new(name, language, text.as_bytes()), Limits::of(language));
    let mut program = match Local::compile_for(Start::Warm, source, limits, 1).unwrap() {
        Built::Ready(program) => program,
        Built::Rejected { compiler_words, .. } => panic!("{compiler_words}"),
    };
    let launch = Launch::new(program.workshop.as_ref()?, &program.recipe, limits, forks);
    program.servers = launch.unwrap().map(Servers::of);
    Some(program)
}

/// Each language, and Python both ways.
fn programs(python: &str, node: &str, java_body: &str) -> impl Iterator<Item = Local> {
    let sources = [
        ("a.py", python.into(), cfg!(unix)),
        ("a.py", python.into(), false),
        ("a.js", node.into(), false),
        ("A.java", java(java_body), false),
    ];
    sources
        .into_iter()
        .filter_map(|(name, text, forks): (_, String, _)| program(name, &text, forks))
}

fn batch(inputs: &[String], start: Start) -> Batch<'_> {
    Batch { inputs, start, with_files: false, patience: None, stops: &|_, _| false }
}

fn seen(run: &Run) -> (&Exit, &str, bool) {
    (&run.exit, &run.output, run.errors.is_empty())
}

#[track_caller]
fn assert_alike(warm: &[Run], fresh: &[Run], text: &str) {
    assert_eq!(warm.len(), INPUTS.len());
    for (warm, fresh) in warm.iter().zip(fresh.iter().cycle()) {
        assert!(warm.is_warm && !fresh.is_warm, "{text}");
        assert_eq!(seen(warm), seen(fresh), "{text}\n{}", warm.errors);
    }
}

/// All the texts run on one server, so each also shows what the one before has left.
fn assert_scripts_are_as_fresh(name: &str, texts: &[&str], ways: &[bool]) {
    let programs: Vec<Local> = ways.iter().filter_map(|&forks| program(name, "", forks)).collect();
    let Some(mut first) = program(name, "", false) else { return };
    let inputs = INPUTS.map(String::from);
    for text in texts {
        let source = &mut first.workshop.as_mut().unwrap().source;
        let copy = Source::new(name, source.language, text.as_bytes());
        *source = copy.clone();
        let fresh = first.run(&batch(&inputs[..2], Start::Fresh)).unwrap();
        for program in &programs {
            let warm = program.run_copy(&copy, &inputs, false, program.build.limits);
            assert_eq!(warm.len(), inputs.len(), "{text}");
            assert_alike(&warm, &fresh, text);
        }
    }
}

#[test]
fn python_is_the_same_warm_with_and_without_fork() {
    assert_scripts_are_as_fresh("a.py", PYTHON, &[cfg!(unix), false]);
}

#[test]
fn node_is_the_same_warm() {
    assert_scripts_are_as_fresh("a.js", NODE, &[false]);
}

#[test]
fn java_is_the_same_warm() {
    // One program holds them all, since javac is slow. The input's last digit picks one.
    let pick =
        "byte[] all = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get(\"in.txt\"));";
    let bodies = JAVA.iter().enumerate();
    let bodies: String = bodies
        .map(|(at, body)| format!("if (all[all.length - 1] == '{at}') {{ {body} }}\n"))
        .collect();
    let Some(program) = program("A.java", &java(&format!("{pick}{bodies}")), false) else { return };
    for (at, body) in JAVA.iter().enumerate() {
        let inputs = INPUTS.map(|input| format!("{input}{at}"));
        let run = |inputs, start| program.run(&Batch { with_files: true, ..batch(inputs, start) });
        assert_alike(
            &run(&inputs, Start::Warm).unwrap(),
            &run(&inputs[..2], Start::Fresh).unwrap(),
            body,
        );
    }
}

#[test]
fn an_edited_text_runs_in_place_of_the_source_and_leaves_it_as_it_was() {
    let inputs = [String::new()];
    for program in programs("print(11)", "console.log(11)", "System.out.println(11);") {
        let source = program.build.source.as_ref().unwrap();
        let runs = |text: &str| {
            program.run_copy(&source.edited(text), &inputs, false, program.build.limits)
        };
        let run = &runs(&source.text.replace("11", "22"))[0];
        assert_eq!((run.number(), run.is_warm), (Some(22), true));
        assert!(runs("(").is_empty());
        for start in [Start::Warm, Start::Fresh] {
            assert_eq!(program.run(&batch(&inputs, start)).unwrap()[0].number(), Some(11));
        }
    }
}

#[test]
fn an_endless_loop_is_cut_off_and_the_next_case_runs() {
    let python = "n = int(input())\nwhile n == 7: pass\nprint(n)";
    let node = "const n = +require('fs').readFileSync(0); while (n == 7); console.log(n)";
    let java = "int n = new Scanner(System.in).nextInt(); while (n == 7); System.out.println(n);";
    let inputs = INPUTS.map(String::from);
    for program in programs(python, node, java) {
        let patience = Some(Duration::from_millis(100));
        let runs = program.run(&Batch { patience, ..batch(&inputs, Start::Warm) }).unwrap();
        let runs: Vec<_> =
            runs.iter().map(|run| (run.exit.clone(), run.number(), run.is_warm)).collect();
        let late = (Exit::Over(Limit::Time), None, true);
        assert_eq!(runs, [late.clone(), (Exit::Normal, Some(1234), true), late]);
    }
}

#[test]
fn named_files_are_there_only_when_asked_for() {
    let python =
        "import sys\nsys.stdout = open('out.txt', 'w')\nprint(int(open('in.txt').read()) + 1)";
    let node = "console.log(+require('fs').readFileSync(__dirname + '/in.txt') + 1)";
    let java = "System.setIn(new FileInputStream(\"in.txt\")); System.out.println(new Scanner(System.in).nextInt() + 1);";
    let inputs = INPUTS.map(String::from);
    for program in programs(python, node, java) {
        let run =
            |with_files| program.run(&Batch { with_files, ..batch(&inputs, Start::Warm) }).unwrap();
        let answers: Vec<_> = run(true).iter().map(|run| (run.number(), run.is_warm)).collect();
        assert_eq!(answers, [8, 1235, 8].map(|answer| (Some(answer), true)));
        assert!(run(false).iter().all(|run| run.exit == Exit::Code(1)));
    }
}

#[test]
fn a_case_that_takes_its_server_down_is_run_fresh() {
    let python = program("a.py", "import os\nprint(input(), flush=True)\nos._exit(0)", false);
    let halts =
        java("System.out.println(new Scanner(System.in).next()); Runtime.getRuntime().halt(0);");
    let inputs = INPUTS.map(String::from);
    for program in python.into_iter().chain(program("A.java", &halts, false)) {
        let runs = program.run(&batch(&inputs, Start::Warm)).unwrap();
        let answers: Vec<_> = runs.iter().map(|run| (run.number(), run.is_warm)).collect();
        assert_eq!(answers, [7, 1234, 7].map(|answer| (Some(answer), false)));
    }
}
