# Model-written programs, model-labelled.
two-decimals: {fails: [], note: "its own words, and 74.40% for 74.4"}
asks-a-name: {fails: []}
whole-division: {fails: [average]}
ninety-is-a-b: {fails: [letters]}
four-scores: {fails: [average, letters, ends]}
all-in-main: {fails: [methods]}
