//! A grid that is local in C or C++ begins with whatever was in memory. That is often zeros, so no
//! game can be trusted to show it, and a fix clears such a grid whether it passes without or not.
//!
//! ```text
//! bool seen[101][101];     bool seen[101][101] = {0};
//! ```

use super::trials::Trials;
use super::{Edit, Patch, Rank, Why};
use crate::syntax::{Node, Splice, Tree, Variable};

pub fn with_grids_cleared(trials: &Trials, patch: Patch) -> Patch {
    let tree = Tree::study(&trials.text(&patch), trials.source.language);
    let Some(tree) = tree.filter(|it| it.dialect.leaves_rubbish()) else { return patch };
    patch.then(&tree.text, &Vec::from_iter(tree.variables().filter_map(clearing)))
}

fn clearing(grid: Variable) -> Option<Edit> {
    let declarator = grid.name.outwards().find(|it| it.parent() == Some(grid.binder))?;
    let is_bare = grid.function().is_some()
        && grid.binder.is_declaration()
        && !grid.binder.has(|it| it.kind() == "static")
        && grid.binder.field("type")?.kind() == "primitive_type"
        && grid.declared().ends_with("[][]")
        && declarator.kind() == "array_declarator"
        && declarator.variables().count() == 1;
    let cells =
        grid.uses().skip(1).map(|name| name.ancestors().nth(1).filter(|it| it.cell().is_some()));
    // Named in any other way, it may be given to `memset`.
    let cells = cells.collect::<Option<Vec<_>>>().filter(|_| is_bare)?;
    let is_read = cells.iter().any(|it| !it.is_assigned());
    let splices = vec![Splice::at(declarator.end(), " = {0}")];
    let edit = Edit { why: Why::Unset(grid.name.to_string()), splices, rank: Rank::Sure };
    (is_read && !cells.into_iter().any(fills_grid)).then_some(edit)
}

/// Whether it is written with the counters of two loops for its indices.
fn fills_grid(cell: Node) -> bool {
    let loops = cell.ancestors().filter(|it| it.kind() == "for_statement");
    let counters = Vec::from_iter(loops.filter_map(|it| it.field("update")?.variables().next()));
    cell.is_assigned() && cell.variables().filter(|it| counters.contains(it)).count() >= 2
}

#[test]
fn only_a_local_grid_that_nothing_fills_is_cleared() {
    let is_cleared = |lines: &str| {
        let text = format!("int all[9][9];\nint main() {{ int r, c; {lines} return a[r][c]; }}");
        let tree = Tree::parse(&text, crate::program::Language::Cpp).unwrap();
        tree.variables().filter_map(clearing).count() == 1
    };
    assert!(is_cleared("bool a[9][9]; a[r][c] = 1;"));
    for cleared in [
        "bool a[9][9] = {0};",
        "static bool a[9][9];",
        "bool a[r][r];",
        "bool a[9][9]; memset(a, 0, sizeof a);",
        "bool a[9][9]; for (r = 0; r < 9; r++) for (c = 0; c < 9; c++) a[r][c] = 0;",
    ] {
        assert!(!is_cleared(cleared), "{cleared}");
    }
}
