//! Limits on memory and on file size: a message and exit code 2, and nothing left behind.

use crate::nothing_lost::{assert_refused, prepared};

#[test]
fn a_limit_on_file_size_leaves_the_old_file() {
    let folder = prepared();
    // A known size, one large enough to be reserved, an unknown one, and a redirection.
    for command in [
        "generate 1000 -o out",
        "generate 100000 -o out",
        "queens 12 --pin 1,4 -o out",
        "generate 1000 > new",
    ] {
        let limited = folder.shell(&format!("ulimit -f 8; exec \"$0\" {command}"));
        assert_refused(&folder, limited, "it would pass the limit on a file's size");
    }
}

/// Other systems do not enforce `ulimit -v`.
#[cfg(target_os = "linux")]
mod memory {
    use super::*;
    use crate::support::{Folder, Run};

    fn in_40_mb(folder: &Folder, command: &str) -> Run {
        folder.shell(&format!("ulimit -v 40000; exec \"$0\" {command}"))
    }

    #[test]
    fn what_cannot_fit_is_refused_beforehand() {
        let folder = prepared();
        for command in [
            "queens 10000000 --random -o out",
            "queens 23 --checkpoint new -o out",
            "puzzles 3000 --format pdf -o out",
        ] {
            assert_refused(&folder, in_40_mb(&folder, command), "there is not enough memory");
            assert!(!folder.path("new").exists());
        }
    }

    #[test]
    fn a_check_stops_when_it_can_remember_no_more() {
        let folder = prepared();
        let boards = "\"$0\" generate 4000000 --kind shift --format line";
        let limited = folder.shell(&format!("{boards} | (ulimit -v 40000; \"$0\" check - -o out)"));
        assert_refused(&folder, limited, "there is not enough memory");
    }

    #[test]
    fn what_fits_is_done_on_fewer_threads() {
        let folder = Folder::new();
        folder.run("generate 20000 --seed 1 -o boards");
        for command in [
            "queens 12 --count",
            "queens 100000 --random --seed 1",
            "generate 20000 --seed 1",
            "check boards",
            "solve boards",
        ] {
            let limited = in_40_mb(&folder, &format!("{command} --threads 64"));
            assert_eq!(limited.code, Some(0), "{command}: {}", limited.err);
            assert!(limited.out == folder.run(command).out, "{command}");
        }
    }
}
