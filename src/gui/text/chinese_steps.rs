//! A logical step in Chinese: its reason, then "所以" and what follows.

use crate::sudoku::logic::{
    Candidate, Escape, Group, Reason, Step, Trap, cell_name, digits_in, losses,
};

const AND: &str = "、";
const OR: &str = " 或 ";

pub fn sentence(step: &Step) -> String {
    let removals = || {
        let clause = |(cells, digits): (Vec<u8>, u16)| {
            format!("{} 不能是 {}", cell_list(&cells, AND), digit_list(digits, OR))
        };
        losses(&step.removed).into_iter().map(clause).collect::<Vec<_>>().join("；")
    };
    let result = step.placed.map_or_else(removals, |placed| is(placed, true));
    format!("{}，所以 {result}。", premise(&step.reason))
}

fn premise(reason: &Reason) -> String {
    match reason {
        Reason::LastCell { unit } => format!("{}只剩一个空格", unit_name(*unit)),
        Reason::OnlyPlace { unit, digit } => format!("{digit} 在{}只有一个位置", unit_name(*unit)),
        Reason::OnlyDigit { cell } => format!("{} 只剩一个可填的数字", cell_name(*cell)),
        Reason::Locked { digit, unit, within, leaves } => {
            let leaves = leaves.map(|unit| format!("，于是它在{}只剩一个位置", unit_name(unit)));
            let (unit, within) = (unit_name(*unit), unit_name(*within));
            format!("{unit}的 {digit} 必定在{within}{}", leaves.unwrap_or_default())
        }
        Reason::NakedSet { unit, cells, digits } => {
            format!(
                "{}中，{} 只能填 {}",
                unit_name(*unit),
                cell_list(cells, AND),
                digit_list(*digits, AND)
            )
        }
        Reason::HiddenSet { unit, cells, digits, leaves } => {
            let (cells, digits) = (cell_list(cells, AND), digit_list(*digits, AND));
            let leaves = leaves.map(|digit| format!("，于是 {digit} 只剩一个位置"));
            format!(
                "{}中，{digits} 只能填在 {cells}{}",
                unit_name(*unit),
                leaves.unwrap_or_default()
            )
        }
        Reason::Fish { digit, lines, crossing } => {
            format!("{}的 {digit} 只能位于{}", unit_list(lines), unit_list(crossing))
        }
        Reason::StrongLinks { digit, units, ends } => {
            format!(
                "{digit} 在{}中的位置连成一条链，{} 必有一个是 {digit}",
                unit_list(units),
                cell_list(ends, OR)
            )
        }
        Reason::Wing { cells, digits, digit } => format!(
            "{} 都只能填 {}，其中只有 {digit} 可能重复，因此必有一格是 {digit}",
            cell_list(cells, AND),
            digit_list(*digits, OR)
        ),
        Reason::Uniqueness { trap, escape } => {
            format!("除非 {}，否则{}", escape_clause(escape), trap_clause(trap))
        }
        Reason::Chain { from, through, to } => {
            let chain = match through.as_slice() {
                [] => "沿着链".into(),
                cells => format!("沿着经过 {} 的链", cell_list(cells, AND)),
            };
            let outcome = if from == to { "自相矛盾" } else { "两处至少有一处成立" };
            format!("如果 {}，{chain}可以推出 {}，{outcome}", is(*from, false), is(*to, true))
        }
        Reason::EveryCase(Group::Cell(cell)) => {
            format!("无论 {} 填哪个数字，推出的结果都一致", cell_name(*cell))
        }
        Reason::EveryCase(Group::Unit { unit, digit }) => {
            format!("无论{}的 {digit} 在哪一格，推出的结果都一致", unit_name(*unit))
        }
        Reason::Contradiction { assumed, holds, clash: Candidate { cell, digit } } => {
            format!(
                "如果 {}，会推出 {} 既是 {digit} 又不是 {digit}",
                is(*assumed, *holds),
                cell_name(*cell)
            )
        }
        Reason::Trial { cell } => {
            format!("没有可用的技巧，经试错可知 {} 只有一个数字能得到解", cell_name(*cell))
        }
    }
}

fn trap_clause(trap: &Trap) -> String {
    match trap {
        Trap::Loop { cells, digits } => {
            format!(
                " {} 可以在 {} 中互换，形成两个解",
                digit_list(*digits, AND),
                cell_list(cells, AND)
            )
        }
        Trap::Grave => "所有空格都只剩成对的候选数，题目将有两个解或无解".into(),
    }
}

fn escape_clause(Escape { cells, digits, partners, other_holds }: &Escape) -> String {
    let escape = format!("{} 是 {}", cell_list(cells, OR), digit_list(*digits, OR));
    match other_holds {
        Some(digit) => format!("{escape}（此时另一格必是 {digit}）"),
        None if partners.is_empty() => escape,
        None => format!("{escape}（此时它与 {} 构成显性数组）", cell_list(partners, AND)),
    }
}

fn is(Candidate { cell, digit }: Candidate, holds: bool) -> String {
    format!("{} {} {digit}", cell_name(cell), if holds { "是" } else { "不是" })
}

fn unit_name(unit: u8) -> String {
    format!("第 {} {}", unit % 9 + 1, ["行", "列", "宫"][usize::from(unit / 9)])
}

fn cell_list(cells: &[u8], separator: &str) -> String {
    cells.iter().map(|&cell| cell_name(cell)).collect::<Vec<_>>().join(separator)
}

fn digit_list(digits: u16, separator: &str) -> String {
    digits_in(digits).map(|digit| digit.to_string()).collect::<Vec<_>>().join(separator)
}

fn unit_list(units: &[u8]) -> String {
    units.iter().map(|&unit| unit_name(unit)).collect::<Vec<_>>().join(AND)
}
