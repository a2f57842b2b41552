//! What only a large screen has room for. Without the feature `desktop`, none of it is linked.

pub(super) mod caption;
pub(super) mod explain;
pub(super) mod rule_picture;
