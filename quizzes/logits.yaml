title: Softmax in two steps
questions:
  - id: not-probabilities
    type: multiple
    topic: Why logits aren't probabilities
    prompt: A network puts out logits such as [4.2, 1.5, -2.0]. Why can't they serve as probabilities?
    choices:
      - They need not add up to 1
      - They can be negative
      - They have no upper limit
      - They rank the words in the wrong order
    answer: [They need not add up to 1, They can be negative, They have no upper limit]
    feedback:
      They rank the words in the wrong order: The order is already right, and softmax keeps it.
    explanation: >
      Softmax mends all three faults: exp deals with the negatives, and dividing by the total
      makes each value at most 1 and their sum exactly 1.

  - id: steps
    type: ordering
    topic: The two steps
    prompt: Order the steps that lead from logits to the next word.
    answer:
      - Take exp of each logit
      - Add up the results
      - Divide each result by that total
      - Draw a word
    explanation: "Softmax is exp and then a division by the total. It turns 4.2, 1.5 and -2.0 into:"
    bars: {mat: 0.935, floor: 0.063, cloud: 0.002}

  - id: exponentiate
    type: numbers
    topic: The two steps
    let:
      z: "[one_of(1, 1.5, 2, 2.5, 3), 0, one_of(-0.5, -1, -2)]"
      w: logits.exponentiate(z)
    variants: 24
    prompt: Do the first step of softmax. What is exp of each of [${z}], to two decimals?
    answer: ${w}
    tolerance: 0.01
    feedback:
      "${logits.normalize(w)}": You did both steps. This asks for the weights before they are divided.
      "${[2 ** x for x in z]}": Those are powers of 2. Softmax uses e, about 2.718.
    explanation: A logit of 0 becomes 1, and a negative one lands between 0 and 1.
    bars:
      exp(${z[0]}): ${w[0]:.2f}
      exp(0): "1.00"
      exp(${z[2]}): ${w[2]:.2f}

  - id: normalize
    type: numbers
    topic: The two steps
    let:
      whole: one_of(20, 25, 50)
      a: integer(whole // 2 + 1, whole - 6)
      c: integer(1, 2)
      w: "[a, whole - a - c, c]"
      p: logits.normalize(w)
    prompt: Now the second step. After exp, three words have the weights [${w}]. What are their probabilities?
    answer: ${p}
    tolerance: 0.005
    feedback:
      "${[x / a for x in w]}": That divides by the largest weight. Divide by the total.
      "${stats.softmax(w)}": These have been through exp already. All that is left is to divide.
    explanation: The weights add up to ${whole}, and each word gets its share of that.
    bars:
      ${w[0]}/${whole}: ${p[0]:.2f}
      ${w[1]}/${whole}: ${p[1]:.2f}
      ${w[2]}/${whole}: ${p[2]:.2f}

  - id: negative-logit
    type: true-false
    topic: What exp does
    prompt: A word with a negative logit gets a probability of 0.
    answer: false
    explanation: >
      exp makes every number positive: exp(-2) is 0.14. If the other logits are lower still,
      that word even comes first.

  - id: gap
    type: expression
    topic: What exp does
    prompt: One word's logit is d higher than another's. After softmax, how many times as likely is it?
    answer: exp(d)
    feedback:
      d: The gap goes through exp, which turns a difference into a ratio.
      exp(-d): That is the lower word against the higher one.
      1/(1+exp(-d)): That is its probability if there are only these two. The question asks for their ratio.
    explanation: >
      Both are divided by the same total, so the ratio is exp(z + d) / exp(z) = exp(d).
      That is how exp stretches gaps:
    bars: {gap 1: 2.7, gap 2: 7.4, gap 3: 20.1}

  - id: two-words
    type: expression
    topic: The two steps
    prompt: A tiny vocabulary has two words, with the logits a and b. Write the probability of the first.
    answer: exp(a)/(exp(a)+exp(b))
    feedback:
      a/(a+b): That skips exp, and could be negative or divide by zero.
      exp(b)/(exp(a)+exp(b)): That is the probability of the second word.
      exp(a)/exp(a+b): exp(a + b) is the product of the two weights, not their total.
    explanation: >
      Its weight, over the total of the weights. That equals 1 / (1 + exp(b - a)), so only the gap
      between the logits matters.

  - id: why-soft
    type: choice
    topic: Why "soft"
    prompt: What is soft about softmax?
    choices:
      - It favours the top score but leaves the others a share
      - It finds the top score only approximately
      - It rounds the scores to fewer digits
      - It makes all the words about equally likely
    answer: It favours the top score but leaves the others a share
    feedback:
      It finds the top score only approximately: The top score always gets the top probability.
      It makes all the words about equally likely: A clear favourite stays a clear favourite.
    explanation: "A hard max turns the scores [2, 1, 0] into [1, 0, 0]. Softmax gives:"
    bars: {score 2: 0.665, score 1: 0.245, score 0: "0.090"}

  - id: hard-max
    type: numbers
    topic: Why "soft"
    let:
      z: "[x / 10 for x in rng.sample(range(-20, 45), 4)]"
    require: max(z) != 1
    variants: 20
    prompt: What four probabilities does a hard max give the scores [${z}]?
    answer: ${logits.hard_max(z)}
    partial: false
    feedback:
      "${[x if x == max(z) else 0 for x in z]}": That is the right place, but the winner gets a probability of 1.
    explanation: The top score, ${max(z)}, takes everything, however close the runner-up is.

  - id: runner-up
    type: number
    topic: Sampling
    let:
      second: integer(4, 18)
      draws: one_of(200, 500, 2000)
    variants: 30
    prompt: >
      A model gives "mat" ${(99 - second) / 100}, "floor" ${second / 100} and "cloud" 0.01.
      You sample the next word ${draws} times. How many times do you expect "floor"?
    answer: ${second * draws // 100}
    feedback:
      "0": It would be 0 if the top word were always taken. Sampling gives each word its share.
    explanation: >
      ${second / 100} * ${draws} = ${second * draws // 100}. Sampling can pick a runner-up, which is why
      one prompt can give different replies.

  - id: top-k
    type: numbers
    topic: Temperature and top-k
    let:
      p: shuffled(one_of([0.6, 0.2, 0.15, 0.05], [0.45, 0.3, 0.15, 0.1], [0.42, 0.28, 0.2, 0.1], [0.56, 0.24, 0.12, 0.08]))
      kept: logits.top_k(p, 2)
      mass: sum(sorted(p)[2:])
    prompt: Apply top-k with k = 2 to [${p}]. What are the four probabilities now, in the same order?
    answer: ${kept}
    tolerance: 0.006
    partial: false
    feedback:
      "${[x * mass for x in kept]}": You kept the right two. Now scale them so that they add up to 1.
    explanation: The two largest add up to ${mass}, so divide each by that. The others can no longer be drawn.
    bars:
      was ${p[0]}: ${kept[0]:.2f}
      was ${p[1]}: ${kept[1]:.2f}
      was ${p[2]}: ${kept[2]:.2f}
      was ${p[3]}: ${kept[3]:.2f}

  - id: top-1
    type: true-false
    topic: Temperature and top-k
    prompt: Sampling with top-k at k = 1 picks the same word as a hard max.
    answer: true
    explanation: Only the top word is kept, and its probability is scaled up to 1.

  - id: steering
    type: multiple
    topic: Temperature and top-k
    prompt: A model keeps sampling odd, unlikely words. Which changes make that rarer?
    choices:
      - Lower the temperature
      - Use a smaller k in top-k
      - Raise the temperature
      - Add 5 to every logit
    answer: [Lower the temperature, Use a smaller k in top-k]
    feedback:
      Raise the temperature: That shrinks the gaps, and so helps the unlikely words.
      Add 5 to every logit: The gaps stay the same, so nothing changes.
    explanation: A low temperature thins the tail of unlikely words, and top-k cuts it off.
