//! Solving as a person would, for explanations, hints and ratings.
