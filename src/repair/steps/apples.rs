//! An apple is given as row, then column, and both count from 1.
//!
//! ```text
//! board[c][r] = 1          board[r - 1][c - 1] = 1
//! ```

use crate::repair::Why;
use crate::repair::ideas::{Ideas, Rank};
use crate::repair::scene::Scene;
use crate::syntax::{Node, Splice};

pub fn propose(scene: &Scene, ideas: &mut Ideas) {
    for node in scene.tree.nodes() {
        ideas.sure(Why::SharedRows, scene.tree.dialect.separate_rows(node));
    }
    let stores = scene
        .nodes(&scene.roles.statements.apple_stores)
        .chain(scene.crash().filter(|&it| !scene.is_in_play(it)));
    for store in stores {
        let pair = store.own_parts().map(Node::items).find(|items| items.len() == 2);
        let Some([first, second]) = pair.map(|two| [two[0], two[1]]) else { continue };
        let shifted = |node: Node, by| scene.shifted(node, by).text;
        let Some(apples) = scene.roles.apples.as_ref().filter(|it| it.swapped || it.shift != 0)
        else {
            ideas.likely(Why::ApplesShifted, [first, second].map(|it| scene.shifted(it, -1)));
            ideas.likely(Why::ApplesSwapped, Splice::exchange(first, second));
            continue;
        };
        let mut texts = [first, second].map(|it| shifted(it, -apples.shift));
        texts.rotate_left(apples.swapped.into());
        // Two calls that each read a number cannot trade places.
        let rank = Rank::sure_if(!(apples.swapped && first.reads_as(second)));
        let why = if apples.swapped { Why::ApplesSwapped } else { Why::ApplesShifted };
        ideas.add(rank, why, [Splice::of(first, &texts[0]), Splice::of(second, &texts[1])]);
    }

    // Where the fault cannot be mended as they are put away, it can be where they are looked up.
    let Some(apples) = scene.roles.apples.as_ref().filter(|it| it.swapped || it.shift != 0) else {
        return;
    };
    let lookups = scene.tree.nodes().filter(|&it| scene.is_in_play(it)).filter_map(|it| {
        match (it.cell(), it.binary(), it.call()) {
            (Some((grid, indices)), ..) => Some((grid, indices.to_vec())),
            (_, Some(test), _) => Some((test.right, test.left.items())),
            (.., Some(call)) => Some((call.receiver?, call.arguments.first()?.items())),
            _ => None,
        }
    });
    let lookups = lookups.filter(|(holder, two)| {
        two.len() == 2 && scene.spells(*holder, &apples.reading.variables[0])
    });
    let splices = lookups.flat_map(|(_, two)| {
        [0, 1].map(|at| {
            Splice::of(
                two[at],
                scene.shifted(two[at ^ usize::from(apples.swapped)], apples.shift).text,
            )
        })
    });
    ideas.likely(if apples.swapped { Why::ApplesSwapped } else { Why::ApplesShifted }, splices);
}
