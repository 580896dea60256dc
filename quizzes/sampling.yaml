title: Expectation and rolling the dice
questions:
  - id: verdict-jumps
    type: choice
    topic: Verdicts and shares
    prompt: >
      "cat" scores 2.0 and "dog" 1.0. You slowly raise the score of "dog" to 3.0, and watch both the verdict
      (the top word) and the softmax shares. What do you see?
    choices:
      - The verdict jumps once, while the shares move smoothly
      - The shares jump once, while the verdict moves smoothly
      - Nothing moves until "dog" passes 2.0, and then both jump
    answer: The verdict jumps once, while the shares move smoothly
    feedback:
      Nothing moves until "dog" passes 2.0, and then both jump: Any change in a score changes its share a little.
    explanation: 'The verdict flips at 2.0 and at no other point. The share of "dog" grows all the way:'
    bars: {score 1.0: 0.27, score 1.5: 0.38, score 2.0: "0.50", score 2.5: 0.62, score 3.0: 0.73}

  - id: why-smooth
    type: choice
    topic: Verdicts and shares
    prompt: Why does training work on the shares, and not on whether the verdict was right?
    choices:
      - A tiny nudge moves the shares, which shows whether it helped
      - Shares are quicker to work out than a verdict
      - The shares point to a better word than the verdict does
    answer: A tiny nudge moves the shares, which shows whether it helped
    feedback:
      Shares are quicker to work out than a verdict: Finding the top score is the cheaper of the two.
      The shares point to a better word than the verdict does: The top share and the verdict are the same word.
    explanation: >
      Almost no small change to a weight alters a verdict, so a verdict offers no slope to follow.
      Shares respond to each nudge, and that makes training possible.

  - id: nudge
    type: number
    topic: Verdicts and shares
    let:
      gap: one_of(1, 2, 3)
      nudge: one_of(0.2, 0.4, 0.5, 0.8)
      before: stats.softmax([gap, 0])[1]
      shift: sampling.belief_shift([gap, 0], 1, nudge)
    variants: 24
    prompt: >
      "cat" scores ${gap} and "dog" 0, which gives "dog" a share of ${before:.3f}. You add ${nudge} to the score
      of "dog". By how much does its share grow, to three decimals?
    answer: ${shift}
    tolerance: 0.0011
    feedback:
      "${before + shift}": That is the new share. Subtract the old one.
      "0": The verdict stays "cat", but the shares do move.
    explanation: The verdict is still "cat", yet the share of "dog" shows that the nudge went its way.
    bars:
      before: ${before:.3f}
      after: ${before + shift:.3f}

  - id: order-and-gaps
    type: multiple
    topic: What softmax keeps
    prompt: Softmax is applied to the scores [3, 2, 1]. Which of these are true of the shares?
    choices:
      - They rank the words as the scores do
      - The first is more than three times the last
      - They are evenly spaced, as the scores are
      - The last is 0
    answer: [They rank the words as the scores do, The first is more than three times the last]
    feedback:
      They are evenly spaced, as the scores are: Equal steps in the scores become equal ratios, not equal steps.
      The last is 0: exp is never 0, so each word keeps a share.
    explanation: "Softmax keeps the order and exaggerates the gaps. The first share is 7.4 times the last:"
    bars: {score 3: 0.665, score 2: 0.245, score 1: "0.090"}

  - id: raffle
    type: number
    topic: Expected value
    let:
      prize: one_of(100, 200, 500)
      chance: one_of(0.01, 0.02, 0.05)
      small: one_of(5, 10, 20)
      mean: stats.expected_value([prize, small], [chance, 0.1])
    require: mean not in (prize, small)
    variants: 30
    prompt: >
      A raffle ticket wins ${prize} with probability ${chance}, wins ${small} with probability 0.1, and otherwise
      wins nothing. What is its expected value?
    answer: ${mean}
    feedback:
      "0": That is the likeliest outcome. The expected value weighs all of them.
      "${prize * chance}": That leaves out the small prize.
    explanation: >
      ${prize} * ${chance} + ${small} * 0.1 = ${mean}. No ticket ever wins ${mean}: an average can be
      a value that never occurs.

  - id: two-outcomes
    type: expression
    topic: Expected value
    prompt: A loss is a with probability p, and b otherwise. Write the expected loss.
    answer: p*a + (1-p)*b
    variables: {p: probability}
    feedback:
      (a+b)/2: That holds only for p = 1/2. Weight each loss by its probability.
      p*a: That leaves out b, which has the probability 1 - p.
      p*b + (1-p)*a: The weights are swapped. It is a that has the probability p.
    explanation: Each value is multiplied by its probability, and the products are added.

  - id: expected-loss
    type: number
    topic: Training minimises an expected loss
    let:
      losses: "[one_of(0.2, 0.5), one_of(1, 1.5, 2), one_of(4, 5, 6)]"
      counts: one_of([7, 2, 1], [6, 3, 1], [5, 3, 2])
      mean: sampling.expected_loss(losses, counts)
    prompt: >
      A batch of 10 holds three different examples. Their losses are [${losses}], and they occur
      [${counts}] times. What is the mean loss of the batch?
    answer: ${mean}
    tolerance: 0.01
    feedback:
      "${sum(losses) / 3}": That counts each example once. Weight each by how often it occurs.
      "${mean * 10}": That is the total. Divide it by the 10 in the batch.
    explanation: >
      Multiply each loss by its count, add, and divide by 10, which gives ${mean}. Common examples weigh more,
      so training works hardest on them.

  - id: estimate
    type: true-false
    topic: Training minimises an expected loss
    prompt: The mean loss on one batch is exactly the expected loss that training is meant to minimise.
    answer: false
    explanation: >
      The goal is the expected loss over all the text there could be. A batch is a sample, so its mean is
      an estimate. That is why a loss curve jitters, and why larger batches calm it.

  - id: pick
    type: choice
    topic: Drawing a sample
    let:
      p: shuffled([0.4, 0.3, 0.2, 0.1])
      ends: "[sum(p[: i + 1]) for i in range(4)]"
      u: integer(0, 9) / 10 + 0.05
      names: "['mat', 'sofa', 'floor', 'roof']"
    prompt: >
      "mat", "sofa", "floor" and "roof" have the shares [${p}]. A sampler lays them end to end from 0 to 1,
      in that order, and draws the random number ${u}. Which word does it pick?
    choices: [mat, sofa, floor, roof]
    shuffle: false
    answer: ${names[sampling.pick(p, u)]}
    explanation: >
      It takes the first word whose running total exceeds ${u}. A word's stretch is as long as its share,
      so that is how often it wins. The running totals:
    bars:
      mat: ${ends[0]:.1f}
      sofa: ${ends[1]:.1f}
      floor: ${ends[2]:.1f}
      roof: ${ends[3]:.1f}

  - id: frequencies
    type: numbers
    topic: Drawing a sample
    let:
      rare: integer(2, 6)
      middle: one_of(15, 20, 25, 30)
      shares: "[100 - middle - rare, middle, rare]"
    variants: 24
    prompt: >
      Three words have the shares [${[x / 100 for x in shares]}]. In 1000 draws, how many times do you expect
      each of them?
    answer: ${[10 * x for x in shares]}
    feedback:
      "1000, 0, 0": That is what always taking the top share gives. A draw can go to any word.
    explanation: >
      A ${rare}% share wins about ${rare}% of the draws. Real counts scatter around these:
    bars:
      first: ${10 * shares[0]}
      second: ${10 * shares[1]}
      third: ${10 * shares[2]}

  - id: greedy-loops
    type: choice
    topic: Always taking the top share
    prompt: What tends to go wrong in a long text when the decoder always takes the top share?
    choices:
      - It gets stuck repeating a phrase
      - It fills up with rare words
      - It comes out differently on each run
    answer: It gets stuck repeating a phrase
    feedback:
      It fills up with rare words: That is the mark of a high temperature. The top share is the safest word.
      It comes out differently on each run: No dice are rolled, so the same scores give the same text.
    explanation: >
      Once a phrase has come up twice, a third time looks likelier still, and with no randomness nothing
      breaks the loop. Sampling gives the text a way out.

  - id: extremes
    type: multiple
    topic: The two extremes of temperature
    prompt: The scores are [3, 2, 1]. What happens at the extremes of temperature?
    choices:
      - Near 0, the top word nearly always wins
      - Very high, each word wins about a third of the time
      - Near 0, each word wins about a third of the time
      - Very high, the last word becomes the favourite
    answer:
      - Near 0, the top word nearly always wins
      - Very high, each word wins about a third of the time
    feedback:
      Near 0, each word wins about a third of the time: Dividing by a tiny number blows the gaps up.
      Very high, the last word becomes the favourite: The gaps shrink toward 0, but they never turn around.
    explanation: "Cold sampling is greedy, and hot sampling is a fair die. The top word's share:"
    bars: {T = 0.1: "1.000", T = 1: 0.665, T = 10: 0.367, T = 100: 0.337}

  - id: predictable
    type: ordering
    topic: The two extremes of temperature
    prompt: For the scores [3, 2, 1], order these ways to choose from the most predictable to the least.
    answer:
      - Always take the top share
      - Sample at temperature 0.5
      - Sample at temperature 2
      - Ignore the scores and pick evenly
    explanation: "The first and the last are the limits of temperature, at 0 and at infinity. How often the top word wins:"
    bars: {top share: "1.000", T = 0.5: 0.867, T = 2: 0.506, evenly: 0.333}
