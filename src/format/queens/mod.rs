//! Queens solutions as text, and the files of a long count.
