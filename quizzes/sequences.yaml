title: Conditioning, the chain rule and temperature
questions:
  - id: network-ends
    type: choice
    topic: The network and the decoder
    prompt: In writing one token, where does the neural network's own work end?
    choices:
      - At a distribution over the next token
      - At the chosen token
      - At the end of the sentence
    answer: At a distribution over the next token
    feedback:
      At the chosen token: The choosing is done by a few lines of ordinary code, outside the network.
      At the end of the sentence: The network is run afresh for each token.
    explanation: >
      The network says how likely each token is, in the form of scores that softmax turns into probabilities.
      Decoding code then picks one token, adds it to the text, and runs the network again.

  - id: who-picks
    type: multiple
    topic: The network and the decoder
    prompt: Which of these belong to the decoding code, so that you can change them with no retraining?
    choices:
      - The temperature
      - Whether to sample or to take the top token
      - Which tokens are masked out
      - The network's weights
    answer: [The temperature, Whether to sample or to take the top token, Which tokens are masked out]
    feedback:
      The network's weights: The weights are what training sets.
    explanation: >
      All three act on the scores after the network has made them. That is why one model can be
      steady in one app and playful in another.

  - id: context
    type: true-false
    topic: Conditional probability
    prompt: A trained model gives the word "bank" the same probability, whatever words come before it.
    answer: false
    explanation: >
      Each prediction is conditional on the text so far. The chance of "bank" might be:
    bars: {"on the river": 0.55, "I robbed a": 0.40, "I ate a": 0.0001}

  - id: counting
    type: number
    topic: Conditional probability
    let:
      both: one_of(30, 36, 45, 48)
      new: one_of(120, 150, 200, 240)
      york: one_of(50, 60)
    prompt: >
      In a text, "new" occurs ${new} times, "york" ${york} times, and the pair "new york" ${both} times.
      Estimate the probability that the next word is "york", given that this one is "new". Two decimals will do.
    answer: ${both}/${new}
    tolerance: 0.006
    feedback:
      "${both}/${york}": That is the other way round, the chance of "new" just before a "york".
    explanation: >
      Given "new", only its ${new} occurrences matter, and ${both} of them go on with "york".
      Turning the condition around gives quite another number:
    bars:
      york after new: ${both / new:.2f}
      new before york: ${both / york:.2f}

  - id: bayes
    type: number
    topic: P(A|B) is not P(B|A)
    let:
      prior: one_of(1, 2, 4, 5)
      hit: one_of(80, 90, 95)
      alarm: one_of(5, 10, 20)
      chance: sequences.posterior(prior / 100, hit / 100, alarm / 100)
    prompt: >
      ${prior}% of people have a disease. A symptom shows in ${hit}% of them, and in ${alarm}% of everyone else.
      Someone has the symptom. What is the probability that they have the disease, to two decimals?
    answer: ${chance}
    tolerance: 0.006
    feedback:
      "${hit / 100}": That is P(symptom | disease). The question asks for P(disease | symptom).
      "${prior * hit / 10000}": That is the chance of having both. Divide it by the chance of the symptom.
    explanation: >
      Of 10,000 people, ${prior * hit} are ill and have the symptom, while ${(100 - prior) * alarm} are well
      and have it too. The ill make up ${chance:.3f} of those two groups together.
    bars:
      ill: ${prior * hit}
      well: ${(100 - prior) * alarm}

  - id: chain-rule
    type: choice
    topic: The chain rule
    prompt: Which of these is always the probability of the text "the cat sat"?
    choices:
      - P(the) * P(cat | the) * P(sat | the cat)
      - P(the) * P(cat) * P(sat)
      - P(the) + P(cat | the) + P(sat | the cat)
      - P(the) * P(cat | the) * P(sat | cat)
    answer: P(the) * P(cat | the) * P(sat | the cat)
    feedback:
      P(the) * P(cat) * P(sat): That ignores the context, and would rate "sat cat the" just as likely.
      P(the) + P(cat | the) + P(sat | the cat): Probabilities multiply along a text. It is their logs that add.
      P(the) * P(cat | the) * P(sat | cat): Close, but the last factor has forgotten the first word.
    explanation: >
      The chain rule: multiply each word's probability, given all the words before it. It is exact,
      which is why predicting the next token is enough to score a whole text.

  - id: chain-by-hand
    type: number
    topic: The chain rule
    let:
      p: rng.sample([0.1, 0.2, 0.25, 0.4, 0.5, 0.8], 3)
      whole: math.prod(p)
    prompt: >
      A model gives the three tokens of a text the probabilities ${p[0]}, ${p[1]} and ${p[2]}, each given
      the tokens before it. What is the probability of the whole text? Don't round.
    answer: ${whole}
    tolerance: 1%
    feedback:
      "${sum(p)}": That is their sum. All three must happen, so multiply.
      "${sum(p) / 3}": That is their mean. All three must happen, so multiply.
      "${math.log(whole)}": That is the log of the probability.
    explanation: "Each token leaves a share of what was there before:"
    bars:
      one token: ${p[0]}
      two tokens: ${p[0] * p[1]}
      three tokens: ${whole}

  - id: log-chain
    type: expression
    topic: Log-probabilities
    prompt: >
      A text has n tokens, and each has the conditional probability p. Write the natural log of the
      text's probability.
    answer: n*ln(p)
    variables: {n: positive, p: probability}
    feedback:
      p^n: That is the probability itself. Now take its log.
      -n*ln(p): That is the negative log-likelihood. The log-probability has no minus in front.
      ln(n*p): The probabilities multiply to p^n, not to n*p.
    explanation: >
      ln(p^n) = n * ln(p). Code adds the logs, since the product of a few hundred probabilities can
      underflow to 0.

  - id: log-range
    type: multiple
    topic: Log-probabilities
    prompt: Which of these numbers could be the log-probability of a text?
    choices: ["-921.03", "-0.5", "0", "0.5", "3"]
    answer: ["-921.03", "-0.5", "0"]
    feedback:
      "0": ln(1) = 0, so a text that is certain has a log-probability of 0.
      "0.5": 0.5 could be a probability, but as a log it stands for exp(0.5) = 1.65.
    explanation: >
      A probability is at most 1, so its log is at most 0. There is no floor: long texts go far below.
      A positive log-probability is a sure sign of a bug.

  - id: per-token
    type: numbers
    topic: The mean for each token
    let:
      short: one_of(4, 5, 8)
      long: one_of(40, 50, 100)
      a: one_of(2.5, 3, 3.5, 4)
      b: one_of(1.2, 1.5, 2)
    prompt: >
      A text of ${short} tokens has the log-probability ${-short * a}. One of ${long} tokens has ${-long * b}.
      Give the negative log-likelihood per token of each, the short text first.
    answer: ["${a}", "${b}"]
    tolerance: 0.01
    feedback:
      "${-a}, ${-b}": The sizes are right. "Negative log-likelihood" flips the sign, so both are positive.
      "${short * a}, ${long * b}": Those are the totals. Divide each by its number of tokens.
    explanation: >
      The long text is less probable as a whole, simply because it is long. Token for token it is
      the less surprising of the two:
    bars:
      short: ${a}
      long: ${b}

  - id: tempered
    type: numbers
    topic: Temperature
    let:
      t: one_of(0.5, 2)
      z: sorted(rng.sample(range(0, 5), 3), reverse=True)
      p: sequences.apply_temperature(z, t)
    variants: 24
    prompt: What probabilities do the logits [${z}] give at temperature ${t}, to two decimals?
    answer: ${p}
    tolerance: 0.01
    feedback:
      "${sequences.apply_temperature(z, 1)}": Those are the probabilities at T = 1. Divide the logits by T first.
      "${sequences.apply_temperature(z, 1 / t)}": That multiplies the logits by T. Temperature divides them.
    explanation: >
      Take the softmax of [${[x / t for x in z]}]. The top token moves from
      ${max(sequences.apply_temperature(z, 1)):.3f} at T = 1 to ${p[0]:.3f}.
    bars:
      logit ${z[0]}: ${p[0]:.3f}
      logit ${z[1]}: ${p[1]:.3f}
      logit ${z[2]}: ${p[2]:.3f}

  - id: shipped-bug
    type: choice
    topic: Temperature
    prompt: |
      This code is meant to apply a temperature. What does it do at T = 0.5?

          p = softmax(logits)
          p = p / T
          p = p / p.sum()
    choices:
      - It leaves the probabilities as they were
      - It makes the top token more likely
      - It makes the distribution flatter
      - It gives probabilities that add up to 2
    answer: It leaves the probabilities as they were
    feedback:
      It makes the top token more likely: That is what its author hoped. Follow T through the last line.
      It gives probabilities that add up to 2: They do after the second line, but the third undoes that.
    explanation: >
      Every entry is scaled alike, so renormalising cancels T. The bug really ships, because nothing crashes
      and the text looks fine. T has to divide the logits, before softmax.

  - id: mask
    type: choice
    topic: Masking
    prompt: >
      Some positions in a list of logits are padding, and must never be picked. What should their logits be
      set to before softmax?
    choices: [Minus infinity, Zero, The smallest of the other logits]
    answer: Minus infinity
    feedback:
      Zero: exp(0) is 1, so the padding still gets a share, perhaps the largest.
      The smallest of the other logits: Then padding is as likely as that token.
    explanation: exp(-infinity) is exactly 0, so the real tokens share all the probability.

  - id: decoding-loop
    type: ordering
    topic: The network and the decoder
    prompt: Starting from a prompt, put the steps of writing one token in order.
    answer:
      - The network scores every token
      - The scores are divided by the temperature
      - Softmax turns them into probabilities
      - One token is drawn
      - The token is added to the context
    explanation: Then the loop starts again, and the new token changes the probabilities of all that follows.
