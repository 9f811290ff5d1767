//! What a control sets: a parameter of the scene, or one in a row of its list.

use std::sync::Arc;

use crate::scene::{Param, Value, Values};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub param: &'static Param,
    /// The list, and which of its rows.
    pub row: Option<(&'static Param, usize)>,
}

impl Target {
    pub fn of(param: &'static Param) -> Self {
        Self { param, row: None }
    }

    /// `None` if the row is gone.
    pub fn get(self, values: &Values) -> Option<&Value> {
        let Some((list, index)) = self.row else {
            return Some(values.value(self.param));
        };
        match values.value(list) {
            Value::List(rows) => Some(rows.get(index)?.value(self.param)),
            _ => None,
        }
    }

    pub fn put(self, values: &mut Values, value: Value) {
        let Some((list, index)) = self.row else {
            return values.put(self.param, value);
        };
        edit_list(values, list, |rows| {
            if let Some(row) = rows.get_mut(index) {
                row.put(self.param, value);
            }
        });
    }
}

pub fn edit_list(values: &mut Values, list: &Param, edit: impl FnOnce(&mut Vec<Values>)) {
    if let Value::List(mut rows) = values.value(list).clone() {
        edit(Arc::make_mut(&mut rows));
        values.put(list, Value::List(rows));
    }
}
