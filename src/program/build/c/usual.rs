//! The headers that a source gets without asking, when it is called by a harness.
//!
//! LeetCode includes them all. `bits/stdc++.h` takes several times as long to compile as the few that
//! a solution uses, so each is included only if the source has one of its names.

use std::collections::HashSet;

use super::stand_ins::defines;
use crate::program::harness;
use crate::program::source::{Language, Source};
use crate::program::syntax;

/// Each header, with the names that call for it.
const C_HEADERS: [(&str, &str); 9] = [
    ("assert.h", "assert"),
    ("ctype.h", "isalpha isalnum isdigit isspace islower isupper tolower toupper"),
    ("float.h", "DBL_MAX DBL_MIN FLT_MAX DBL_EPSILON"),
    ("limits.h", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULLONG_MAX"),
    ("math.h", "pow sqrt fabs floor ceil round log log2 log10 exp fmax fmin fmod hypot INFINITY"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX"),
    ("stdio.h", "printf sprintf snprintf fprintf puts putchar scanf sscanf getchar fflush"),
    (
        "stdlib.h",
        "malloc calloc realloc free qsort bsearch abs labs llabs atoi atol atoll strtol exit \
         abort rand size_t NULL",
    ),
    (
        "string.h",
        "memset memcpy memmove memcmp strlen strcpy strncpy strcat strncat strcmp strncmp strchr \
         strrchr strstr strdup strndup strtok",
    ),
];

const CPP_HEADERS: [(&str, &str); 22] = [
    (
        "algorithm",
        "sort stable_sort reverse min max min_element max_element find find_if count count_if fill \
         fill_n copy unique remove rotate lower_bound upper_bound binary_search next_permutation \
         prev_permutation all_of any_of none_of equal transform for_each iter_swap clamp __gcd",
    ),
    ("array", "array"),
    ("bitset", "bitset"),
    // In C++, these have more overloads than C's headers.
    ("cmath", "pow sqrt fabs floor ceil round log log2 log10 exp"),
    ("deque", "deque"),
    ("functional", "function greater less hash plus multiplies"),
    ("iomanip", "setw setfill setprecision"),
    ("iostream", "cin cout cerr endl ios ios_base"),
    ("limits", "numeric_limits"),
    ("list", "list"),
    ("map", "map multimap"),
    ("memory", "unique_ptr shared_ptr make_unique make_shared"),
    ("numeric", "accumulate iota gcd lcm partial_sum reduce"),
    ("queue", "queue priority_queue"),
    ("set", "set multiset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("stack", "stack"),
    ("string", "string to_string stoi stol stoll"),
    ("tuple", "tuple tie make_tuple"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set unordered_multiset"),
    ("vector", "vector"),
];

/// The `#include` lines for `source`.
pub fn includes_for(source: &Source) -> String {
    let code = syntax::without_comments(&source.text, source.language);
    let mut used: HashSet<&str> = syntax::words(&code).collect();
    // A header's `pow` would clash with the learner's own. C++ would have it as an overload.
    if source.language == Language::C {
        for signature in harness::signatures(source) {
            used.remove(signature.name.as_str());
        }
    }

    let is_needed =
        |(_, names): &(&str, &str)| names.split_whitespace().any(|it| used.contains(it));
    let mut needed: Vec<_> = C_HEADERS.into_iter().filter(is_needed).collect();
    if source.language == Language::Cpp {
        needed.extend(CPP_HEADERS.into_iter().filter(is_needed));
    } else {
        let is_defined = |name| code.lines().any(|line| defines(line, name));
        let has_own_truths = is_defined("bool") || is_defined("true") || code.contains("} bool;");
        if !has_own_truths {
            needed.push(("stdbool.h", ""));
        }
    }
    needed.iter().map(|(header, _)| format!("#include <{header}>\n")).collect()
}
