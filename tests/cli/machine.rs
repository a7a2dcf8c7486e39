//! Trouble with the machine, and matching the contest on every desktop.

use crate::{Desk, edited, finish, lacks};

const C: &str = include_str!("../programs/right.c");
const CPP: &str = include_str!("../programs/right.cpp");
const NODE: &str = include_str!("../programs/right.js");
const FEW: [&str; 2] = ["--cases", "3"];

#[cfg(unix)]
mod broken {
    use std::os::unix::fs::PermissionsExt;

    use super::*;
    use crate::{PYTHON, Ran};

    /// Judges with a shell script in place of `tool`. The script finds the real one as `$REAL`.
    fn judge_with(tool: &str, script: &str, name: &str, source: &str) -> Ran {
        let (desk, path) = (Desk::new(), std::env::var("PATH").unwrap());
        let fake = format!("bin/{tool}");
        desk.write(name, source)
            .write(&fake, format!("#!/bin/sh\nPATH='{path}' REAL={tool}\n{script}"));
        std::fs::set_permissions(desk.path(&fake), PermissionsExt::from_mode(0o755)).unwrap();
        let path = format!("{}:{path}", desk.path("bin").display());
        finish(desk.command(&["judge", name]).args(FEW).env("PATH", path), "")
    }

    #[test]
    fn a_compiler_that_is_killed_or_cannot_link_gives_no_verdict() {
        if lacks("gcc") {
            return;
        }
        let gcc = |script: &str| {
            judge_with("gcc", &format!("[ \"$1\" = --version ] && exit\n{script}"), "a.c", C)
        };
        gcc("kill -KILL $$").says(2, &["gcc was stopped"]);
        gcc("echo 'gcc: fatal error: Killed signal terminated program cc1' >&2; exit 1")
            .says(2, &["gcc was stopped", "program cc1"]);
        gcc("$REAL \"$@\" -lnothing-of-this-name")
            .says(2, &["reinstall GCC", "nothing-of-this-name"]);
        gcc("echo 'cc1: No space left on device' >&2; exit 1")
            .says(2, &["no space left", "TMPDIR"]);
        // As on a disk that is mounted `noexec`.
        gcc("$REAL \"$@\" && chmod -x program").says(2, &["does not let programs", "TMPDIR"]);
    }

    #[test]
    fn a_runtime_that_fails_every_program_gives_no_verdict() {
        if lacks("node") || lacks("javac") {
            return;
        }
        let script = "[ \"$1\" = --check ] && exit; echo 'libuv is missing' >&2; exit 1";
        judge_with("node", script, "a.js", NODE)
            .says(2, &["reinstall Node.js", "libuv is missing"]);
        let script = "echo 'java.lang.UnsupportedClassVersionError: Main' >&2; exit 1";
        judge_with("java", script, "Main.java", include_str!("../programs/Main.java"))
            .says(2, &["older than its javac"]);
    }

    #[test]
    fn a_sanitizer_that_spins_before_main_gives_way_to_the_compilers_own_checks() {
        if lacks("gcc") {
            return;
        }
        let gcc = "case \"$*\" in *-fsanitize=address*)
            echo 'int main(void) { for (;;); }' | $REAL -xc - -o checked; exit;; esac; $REAL \"$@\"";
        let source = "#include <stdio.h>\nint dr[4], n;\nint main(void) {\n  \
            scanf(\"%d\", &n);\n  printf(\"%d\", dr[-(n > 0)] > 0);\n}";
        judge_with("gcc", gcc, "a.c", source).says(1, &["line 5", "index -1 out of bounds"]);
    }

    #[test]
    fn a_temporary_folder_behind_a_link_is_not_shown() {
        if lacks("node") {
            return;
        }
        let desk = Desk::new();
        desk.write("a.js", "[][0][0]").write("private/var/keep", "");
        std::os::unix::fs::symlink(desk.path("private/var"), desk.path("var")).unwrap();
        let mut command = desk.command(&["judge", "a.js", "--sample", "1"]);
        let ran = finish(command.env("TMPDIR", desk.path("var")), "");
        assert!(!ran.says(1, &["a.js:1"]).out.contains("private"), "{}", ran.out);
    }

    #[test]
    fn a_temporary_folder_that_is_missing_is_named() {
        let desk = Desk::new();
        let mut command = desk.write("a.py", PYTHON).command(&["judge", "a.py", "--lang", "ko"]);
        finish(command.env("TMPDIR", desk.path("gone")), "")
            .says(2, &["임시 폴더", "gone", "TMPDIR"]);
    }
}

#[test]
fn node_sees_linux_and_no_project_above_it() {
    if lacks("node") {
        return;
    }
    let desk = Desk::new();
    let checks = "if (process.platform + require('os').platform() != 'linuxlinux') throw 0;\n";
    desk.write("a.js", format!("{checks}{NODE}"))
        .write("package.json", r#"{"type": "module"}"#)
        .write("mac.cjs", "Object.defineProperty(process, 'platform', { value: 'darwin' })");
    let mut command = desk.command(&["judge", "a.js"]);
    command.env("NODE_OPTIONS", format!("--require {:?}", desk.path("mac.cjs")));
    command.envs(["TMPDIR", "TMP"].map(|name| (name, desk.path(""))));
    finish(command.args(FEW), "").says(0, &[]);
}

#[test]
fn c_that_the_contest_accepts_compiles_with_any_compiler() {
    if lacks("gcc") {
        return;
    }
    let old_habits = "#ifndef BOJ\n#error\n#endif\n\
        clear(char *text) { int *other = text; int number = text; memset(text, 0, 1); return; }\n";
    let summary = Desk::new().judge("a.c", format!("{old_habits}{C}"), &FEW);
    assert_eq!(summary["verdict"], "accepted");
}

#[test]
fn a_visual_studio_file_in_cpp20_is_judged_with_a_warning_for_each() {
    if lacks("g++") {
        return;
    }
    let source = edited(CPP, &[("int main(", "consteval int one() { return 1; }\nint main(")]);
    let summary = Desk::new().judge("a.cpp", format!("#include \"pch.h\"\n{source}"), &FEW);
    assert!(summary["counterexample"].is_null() && summary["cases"] == 3, "{summary}");
    assert_eq!(summary["warnings"].as_array().unwrap().len(), 2, "{summary}");
}

#[test]
fn the_header_for_compilers_that_lack_one_compiles() {
    if lacks("g++") {
        return;
    }
    let header = include_str!("../../src/native/stdc++.h");
    let source = format!("{header}{}", CPP.replace("#include", "// "));
    assert_eq!(Desk::new().judge("a.cpp", source, &FEW)["verdict"], "accepted");
}
