//! What follows "accepted".

use crate::{Desk, PYTHON, edited, lacks};

#[test]
fn an_accepted_program_is_told_its_design_its_time_and_what_comes_next() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", PYTHON);
    let design = "`body` holds the snake's cells in order, from the tail to the head";
    desk.run("judge a.py").says(0, &[design, "`grid`", "lasts 10000 seconds", "baem post"]);
    assert_eq!(desk.run("judge a.py --cases 3 --reveal verdict").out.lines().count(), 1);
}

#[test]
fn a_post_plays_a_sample_through_the_programs_own_calls() {
    if lacks("javac") {
        return;
    }
    let desk = Desk::new();
    desk.write("Main.java", include_str!("../programs/Main.java"));
    desk.run("post Main.java").says(0, &["post.md"]);
    let post = desk.read("post.md");
    for part in [
        "// ▶ add the head\n            body.addFirst(head);",
        "body.addFirst(head);  // body = [(3,4), (2,4)]",
        "Turns to come: `15 L`, `17 D`",
        "has both the new head",
    ] {
        assert!(post.contains(part), "{part}:\n{post}");
    }
    let pictures = desk.list("post-images");
    assert!(pictures.iter().all(|name| post.contains(&format!("(post-images/{name})"))));
    assert!(pictures.len() > 10 && !post.contains("&#"));
}

#[test]
fn a_post_keeps_code_as_text_and_is_not_written_for_a_wrong_program() {
    if lacks("python3") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", format!("# ``` </pre><img src=x>\n{PYTHON}"));
    desk.run("post a.py -o a.html --lang ko").says(0, &["a.html"]);
    assert!(desk.read("a.html").contains("&lt;img src=x&gt;"));
    desk.write("b.py", edited(PYTHON, &[("print(second)", "print(0)")]));
    desk.run("post b.py -o b.md").says(1, &["not accepted"]);
    desk.write("mine.md", "notes").run("post a.py -o mine.md").says(2, &["--force"]);
    assert_eq!(desk.list("."), ["a.html", "a.py", "b.py", "mine.md"]);
}
