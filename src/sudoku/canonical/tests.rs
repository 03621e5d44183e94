use super::*;
use crate::public_sets::shared;
use crate::random::Random;
use crate::sudoku::boards;
use crate::sudoku::solve::oracle::{assorted_puzzles, disguised};

/// The 1,296 orders of nine lines that keep the bands together.
fn line_orders() -> Vec<[usize; 9]> {
    let keeps_bands = |order: &[usize], line: usize| {
        !order.contains(&line)
            && (order.len().is_multiple_of(3) || order[order.len() - 1] / 3 == line / 3)
    };
    let mut orders = vec![vec![]];
    for _ in 0..9 {
        let pairs = orders.iter().flat_map(|order| (0..9).map(move |line| (order, line)));
        let kept = pairs.filter(|(order, line)| keeps_bands(order, *line));
        orders = kept.map(|(order, line)| [&order[..], &[line]].concat()).collect();
    }
    orders.into_iter().map(|order| order.try_into().unwrap()).collect()
}

/// The definition itself: the least of all 3,359,232 disguises, each dropped once it is greater.
fn by_brute_force(grid: &Grid) -> Grid {
    let (orders, mut least) = (line_orders(), [9; 81]);
    assert_eq!(orders.len(), 1_296);
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let (mut labels, mut named, mut is_less) = ([0; 10], 0, false);
                for cell in 0..81 {
                    let source = rows[cell / 9] * down + columns[cell % 9] * across;
                    let digit = usize::from(grid.0[source]);
                    if digit != 0 && labels[digit] == 0 {
                        named += 1;
                        labels[digit] = named;
                    }
                    is_less |= labels[digit] < least[cell];
                    if !is_less && labels[digit] > least[cell] {
                        break;
                    }
                    least[cell] = labels[digit];
                }
            }
        }
    }
    Grid(least)
}

/// The slow way that clashing grids take, which is right for any grid.
fn in_every_order(grid: &Grid) -> Grid {
    let lines = Lines::of(grid);
    Search::ordered(&lines, starts::every_order(&lines)).finish()
}

fn drawn(digit: impl Fn(usize, usize) -> usize) -> Grid {
    Grid(std::array::from_fn(|cell| digit(cell / 9, cell % 9) as u8))
}

/// Grids with many symmetries, valid and not.
fn symmetric_grids() -> Vec<Grid> {
    let shifted = |row: usize, column: usize| (row * 3 + row / 3 + column) % 9 + 1;
    vec![
        Grid::EMPTY,
        drawn(|row, column| usize::from(row + column == 0)),
        drawn(|row, column| usize::from(row == column)),
        drawn(|row, column| if row == column { row + 1 } else { 0 }),
        drawn(|row, column| if row == 4 { column + 1 } else { 0 }),
        drawn(|row, column| if row / 3 == column / 3 { shifted(row, column) } else { 0 }),
        drawn(|row, column| if row == column { 0 } else { shifted(row, column) }),
        drawn(shifted),
        drawn(|row, column| (row + column / 3) % 3 * 3 + (column + row / 3) % 3 + 1),
        drawn(|row, column| (row + column) % 9 + 1),
        drawn(|_, _| 7),
        drawn(|row, _| row + 1),
        drawn(|row, column| row / 3 * 3 + column / 3 + 1),
        drawn(|row, column| if row == 8 { column + 1 } else { 1 }),
    ]
}

#[test]
fn the_form_is_the_least_of_all_disguises() {
    let mut random = Random::new(1);
    let noise = Grid(std::array::from_fn(|_| random.below(4) as u8));
    for grid in [assorted_puzzles(1, 2, 24)[1], boards(1).next().unwrap(), noise] {
        assert_eq!(minlex(&grid), by_brute_force(&grid), "{grid}");
    }
}

#[test]
fn the_shortcuts_give_what_trying_every_order_gives() {
    let puzzles = [1, 8, 17, 30, 50, 69].map(|clues| assorted_puzzles(2, 12, clues)).concat();
    for grid in puzzles.into_iter().chain(boards(2).take(12)).chain(symmetric_grids()) {
        assert_eq!(minlex(&grid), in_every_order(&grid), "{grid}");
    }
}

#[test]
fn disguised_copies_have_one_form() {
    let mut random = Random::new(3);
    let puzzles = [1, 10, 20, 40, 69].map(|clues| assorted_puzzles(3, 40, clues)).concat();
    for grid in puzzles.into_iter().chain(boards(3).take(100)).chain(symmetric_grids()) {
        let form = minlex(&grid);
        assert!(form <= grid, "{grid}");
        for copy in [form, disguised(&grid, &mut random), disguised(&grid, &mut random)] {
            assert_eq!(minlex(&copy), form, "{copy}");
        }
    }
}

#[test]
#[ignore = "needs the public sets"]
fn shared_forms_are_the_known_ones() {
    let path = shared("data/minlex.tsv");
    let (table, mut random) = (std::fs::read_to_string(path).unwrap(), Random::new(4));
    assert_eq!(table.lines().count(), 1_001);
    for row in table.lines().skip(1) {
        let (grid, form) = row.split_once('\t').unwrap();
        let grid: Grid = grid.parse().unwrap();
        assert_eq!(minlex(&grid).to_string(), form);
        assert_eq!(minlex(&disguised(&grid, &mut random)).to_string(), form);
    }
}
