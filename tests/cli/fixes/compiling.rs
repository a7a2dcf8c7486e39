//! A right program that no longer compiles is put back as it was.

use super::is_undone;
use super::steps::told;
use crate::{edited, lacks};

const STEPS: &str = include_str!("../../programs/steps.py");
const LISTS: &str = include_str!("../../programs/lists.py");
const CPP: &str = include_str!("../../programs/right.cpp");
const JAVA: &str = include_str!("../../programs/Cells.java");

#[test]
fn what_python_refuses() {
    if lacks("python3") {
        return;
    }
    is_undone("a.py", STEPS, &[("        time += 1", "\t\ttime += 1")]);
    is_undone("a.py", STEPS, &[("        time += 1", "         time += 1")]);
    is_undone(
        "a.py",
        STEPS,
        &[("n = int(input", "n = int(raw_input"), ("print(play())", "print play()")],
    );
    is_undone("a.py", STEPS, &[("print(play())\n", "print(play())\n\n6\n1\n3 4\n1\n3 D\n")]);
    is_undone("a.py", LISTS, &[("in body:\n        break", "in body:\n        return")]);
}

#[test]
fn a_margin_on_every_line_goes() {
    if !lacks("python3") {
        let indented = String::from_iter(STEPS.lines().map(|line| format!("   {line}\n")));
        is_undone("a.py", STEPS, &[(STEPS, &indented)]);
    }
}

#[test]
fn marks_and_names_of_python() {
    if !lacks("python3") {
        let marks =
            [("while True:", "while True"), ("time += 1", "time++"), ("ny < 0 or", "ny < 0 ||")];
        is_undone("a.py", STEPS, &marks);
        is_undone(
            "a.py",
            STEPS,
            &[("[1] == \"D\"", "[1] = \"D\""), ("append((ny, nx))", "append((ny, nx)")],
        );
        is_undone(
            "a.py",
            STEPS,
            &[("print(", "pirnt("), ("side = input().split()", "side = input().split")],
        );
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn marks_of_cpp_and_of_java() {
    if !lacks("g++") {
        is_undone("a.cpp", CPP, &[("'D'", "\"D\""), ("*= -1;\n        }", "*= -1;")]);
        is_undone("a.cpp", CPP, &[("\"\\n\";\n}", "\"\\n\";\n}z")]);
    }
    if !lacks("javac") {
        let slips = [("second++;", "second++"), ("true;\n        }", "true;")];
        is_undone("Cells.java", JAVA, &slips);
        is_undone("Cells.java", JAVA, &[("(System.in);", "(System.in);ㄱ")]);
        is_undone(
            "Cells.java",
            JAVA,
            &[("in.nextInt();\n        boolean", "in.nextint();\n        boolean")],
        );
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_main_of_cpp_that_is_void_renamed_or_twice_there() {
    if lacks("g++") {
        return;
    }
    is_undone("a.cpp", CPP, &[("int main", "void main")]);
    is_undone("a.cpp", CPP, &[("int main", "int main_3190")]);
    is_undone("a.cpp", CPP, &[("\"\\n\";\n}\n", &format!("\"\\n\";\n}}\n\n{CPP}"))]);
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn what_javac_refuses() {
    if lacks("javac") {
        return;
    }
    let closed = "import sun.security.util.Length;\nimport java.util.Scanner";
    is_undone(
        "Cells.java",
        JAVA,
        &[("static class", "class"), ("import java.util.Scanner", closed)],
    );
    let in_project = [
        ("class Cells", "class Cells implements Solution"),
        ("    public static void main(String[] args)", "    @Override\n    public void solve()"),
    ];
    is_undone("Cells.java", JAVA, &in_project);
}

#[test]
fn a_function_that_must_be_given_its_input_is_no_main() {
    if !lacks("g++") {
        let (words, _) = told("a.cpp", "int grid[9];\nvoid clear(int n) { grid[n] = 0; }\n");
        assert!(words.contains("No fix was found") && !words.contains("int main`."), "{words}");
    }
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_point_and_a_table_of_turns_in_java() {
    if lacks("javac") {
        return;
    }
    let right = edited(
        include_str!("../../programs/Main.java"),
        &[
            ("import java.util.*;", "import java.util.*;\nimport java.awt.Point;"),
            ("        Map<Integer", "        int count = in.nextInt();\n        Map<Integer"),
            (
                "for (int l = in.nextInt(); l > 0; l--) turns.put(in.nextInt(), in.next());",
                "String[][] read = new String[count][2];
        for (int l = 0; l < count; l++) {
            read[l][0] = in.next();
            read[l][1] = in.next();
            turns.put(Integer.parseInt(read[l][0]), read[l][1]);
        }",
            ),
            ("row = 1,", "row = new Point(1, 1).y,"),
        ],
    );
    is_undone("Main.java", &right, &[("import java.awt.Point;\n", "")]);
    is_undone("Main.java", &right, &[("[count][2]", "[count][count]")]);
}

#[test]
#[ignore = "slow, so `.ci/run sweeps` runs it"]
fn a_column_that_is_not_declared_is_set_as_its_row_is() {
    if !lacks("javac") {
        let column = "            int nextCol = column + dCol[way];\n";
        let moves =
            "int nextRow = row + dRow[way];\n".to_owned() + column + "            row = nextRow;";
        let edits = [
            ("row += down[way];", &*moves),
            ("column += right[way]", "column = nextCol"),
            ("down =", "dRow ="),
            ("right =", "dCol ="),
        ];
        is_undone("Cells.java", &edited(JAVA, &edits), &[(column, "")]);
    }
}

#[test]
fn a_class_that_was_main_is_called_by_its_new_name() {
    if !lacks("javac") {
        let made =
            edited(JAVA, &[("        Scanner in", "        new Cells();\n        Scanner in")]);
        is_undone("Cells.java", &made, &[("new Cells()", "new Main()")]);
    }
}

#[test]
fn an_index_that_is_missing_gets_no_colon_in_its_place() {
    if !lacks("python3") {
        let (words, _) = told("a.py", &edited(LISTS, &[("steps[way][0]", "steps[][0]")]));
        assert!(words.contains("No fix was found"), "{words}");
    }
}

#[test]
#[ignore = "a sweep, which `.ci/run sweeps` runs"]
fn a_stray_pair_of_brackets() {
    if !lacks("javac") {
        is_undone("Cells.java", JAVA, &[("while (true) {", "while (true) {[]")]);
    }
}
