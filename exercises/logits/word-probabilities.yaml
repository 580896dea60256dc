title: From words' logits to their probabilities
file: logits.py
functions: ["word_probabilities(scores: dict[str, float]) -> dict[str, float]"]
points: 4
prompt: |
  `scores` maps each word to its logit. Return a dict that maps each word to its softmax probability.

  - There is at least one word. Keep every word, spelt exactly as it was; their order doesn't matter.
  - Logits lie anywhere from -1000 to 1000, and the result must be right for all of them.
  - Return a new dict, unrounded, and leave `scores` as it was. An unlikely word keeps its tiny share.
hints:
  - Put your two steps together on `scores.values()`, then pair the results with the words again.
  - "`math.exp(1000)` overflows. Subtracting the same number from every logit leaves the probabilities alone."
  - Subtract `max(scores.values())` from each logit, exponentiate and normalize. `dict(zip(words, probs))` pairs them up.
examples:
  - 'word_probabilities({"mat": 4.2, "floor": 1.5, "cloud": -2.0})'
  - 'word_probabilities({"yes": 1.0, "no": 1.0})'
probes:
  - 'word_probabilities({"the": -3.0})'
  - 'word_probabilities({"The": 2.0, "the": 0.0, " the": 0.5})'
  - 'word_probabilities({"up": 1000.0, "down": 999.0})'
  - 'word_probabilities({"up": -1000.0, "down": -999.0})'
  - 'word_probabilities({"up": -1000.0, "down": 1000.0})'
  - 'word_probabilities({"up": 120.0, "down": 121.0})'
  - word_probabilities(dict(zip(["red", "blue", "green"], distinct(3, -2, 5))))
cases:
  - label: Works on everyday logits
    calls:
      - word_probabilities(dict(zip(words(n := integer(3, 9)), distinct(n, -5, 5))))
    weight: 2
  - label: Keeps every word as it was
    calls:
      - "word_probabilities({word(): number(-9, -1)})"
      - word_probabilities(dict(zip([w := word(), w.title(), f" {w}", ",", "café"], distinct(5, -3, 3))))
      - word_probabilities(dict(zip(words(41), shuffled([0.0, *distinct(20, -3, 3) * 2]))))
    draws: 1
  - label: Survives large logits
    calls:
      - word_probabilities(dict(zip(words(4), distinct(4, 995, 1000))))
      - word_probabilities(dict(zip(words(4), distinct(4, -1000, -995))))
      - word_probabilities(dict(zip(words(4), distinct(2, -1000, -990) + distinct(2, 996, 1000))))
      - word_probabilities(dict(zip("amz", [number(-1000, -990), number(0, 1000), number(-1000, -990)])))
    draws: 2
    weight: 2
checks: test_word_probabilities.py
