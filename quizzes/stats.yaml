title: Probability, logs and softmax
questions:
  - id: every-word
    type: choice
    topic: What the model puts out
    prompt: A language model reads "The cat sat on the". What does it work out next?
    choices:
      - A score for every word in its vocabulary
      - The one word that comes next
      - A score for the few words that would be grammatical
      - The rest of the sentence
    answer: A score for every word in its vocabulary
    feedback:
      The one word that comes next: One word is picked in the end, but that is a later step.
      A score for the few words that would be grammatical: Nothing is ruled out beforehand. A bad fit just scores low.
    explanation: >
      Even "purple" gets a score. Softmax then turns all the scores into probabilities, such as these.
    bars: {mat: 0.62, sofa: 0.21, floor: 0.12, purple: 0.001, the rest: 0.049}

  - id: die-average
    type: number
    topic: Expected value
    let:
      sides: one_of(4, 6, 8, 10, 12, 20)
    variants: 16
    prompt: A fair die shows 1 to ${sides}. What is the expected value of one roll?
    answer: ${(sides + 1) / 2}
    feedback:
      "${sides / 2}": That is half of the top face, but the faces start at 1, not at 0.
      "${sides * (sides + 1) // 2}": That is the total of the faces. Weight each by its chance, 1/${sides}.
    explanation: >
      Each face counts with probability 1/${sides}, which gives ${(sides + 1) / 2}. No roll ever shows that:
      it is what many rolls average out to, like the 3.5 of an ordinary die.

  - id: loss-is-expected
    type: true-false
    topic: Expected value
    prompt: The loss that training brings down is an expected value too.
    answer: true
    explanation: >
      It is the penalty for one prediction, averaged over all the text that the model might meet.
      Like a die's 3.5, it need not equal any single case.

  - id: log-of-product
    type: number
    topic: Logs turn products into sums
    let:
      n: one_of(400, 500, 600, 800)
      p: one_of(0.1, 0.05, 0.01)
    variants: 24
    prompt: >
      Multiply ${n} factors of ${p} on a computer and you get exactly 0. Add their natural logs instead.
      What is the sum, to one decimal?
    answer: ${n * math.log(p)}
    tolerance: 0.2%
    feedback:
      "${-n * math.log(p)}": The size is right, but the log of a number below 1 is negative.
      "${n * math.log10(p)}": That uses base 10. The natural log is ln.
      "${n * math.log2(p)}": That uses base 2. The natural log is ln.
    explanation: >
      ${n} * ln(${p}) = ${n * math.log(p):.3f}. The product underflows, as floats stop near 5e-324,
      but its log is an everyday number.

  - id: surprise
    type: expression
    topic: Surprise and entropy
    prompt: An outcome has probability p. Write its surprise in bits.
    answer: -log2(p)
    variables: {p: probability}
    feedback:
      -ln(p): That is in nats. For bits, use log2.
      log2(p): The log of a probability is never positive, so surprise needs a minus sign.
      -p*log2(p): That is this outcome's part of the entropy. Its surprise isn't weighted by p.
    explanation: >
      Something certain is no surprise at all, and each halving of p adds one bit.
    bars: {p = 1: 0, p = 1/2: 1, p = 1/4: 2, p = 1/8: 3}

  - id: entropy-by-hand
    type: number
    topic: Surprise and entropy
    let:
      parts: shuffled(one_of([4, 2, 2], [4, 2, 1, 1], [2, 2, 2, 1, 1], [4, 1, 1, 1, 1], [2, 2, 1, 1, 1, 1]))
      p: "[part / 8 for part in parts]"
      bits: "[-math.log2(x) for x in p]"
      entropy: stats.entropy(p)
    variants: 20
    prompt: What is the entropy of [${p}] in bits, to two decimals?
    answer: ${entropy}
    tolerance: 0.01
    feedback:
      "${entropy * math.log(2)}": That is in nats. For bits, use log2.
      "${-entropy}": Entropy is never negative. Each surprise is minus the log.
      "${sum(bits) / len(bits)}": That is the plain mean of the surprises. Weight each by its probability.
    explanation: >
      Entropy is the average surprise. The surprises are [${bits}] bits; multiply each by its
      probability and add, to get ${entropy}.

  - id: flatter
    type: ordering
    topic: Surprise and entropy
    prompt: Order these distributions from the lowest entropy to the highest.
    answer:
      - "[1, 0, 0, 0]"
      - "[0.97, 0.01, 0.01, 0.01]"
      - "[0.5, 0.5, 0, 0]"
      - "[0.25, 0.25, 0.25, 0.25]"
    explanation: "The flatter a distribution, the harder its outcome is to guess. In bits:"
    bars: {certain: 0, nearly certain: 0.24, two equal: 1, four equal: 2}

  - id: softmax-by-hand
    type: numbers
    topic: Softmax
    let:
      z: rng.sample(range(0, 5), 3)
      shift: one_of(100, 500, 1000)
      big: "[x + shift for x in z]"
      p: stats.softmax(z)
    prompt: >
      What is the softmax of [${big}], to two decimals? These scores are awkwardly large,
      so look for a short cut.
    answer: ${p}
    tolerance: 0.01
    feedback:
      "${[x / sum(big) for x in big]}": That divides the scores by their sum. Softmax takes exp of each first.
    explanation: >
      Only the differences matter, so subtract the largest score: [${[x - max(z) for x in z]}].
      Take exp of each, and divide by the total, ${sum(math.exp(x - max(z)) for x in z):.3f}.
    bars:
      "${big[0]}": ${p[0]:.3f}
      "${big[1]}": ${p[1]:.3f}
      "${big[2]}": ${p[2]:.3f}

  - id: max-trick
    type: choice
    topic: The max trick
    prompt: Why does softmax code subtract the largest score before it takes exp?
    choices:
      - exp overflows for inputs above about 710
      - Otherwise the results would not add up to 1
      - It makes the top word more likely
      - exp is not defined for negative inputs
    answer: exp overflows for inputs above about 710
    feedback:
      Otherwise the results would not add up to 1: Dividing by the total sees to that, with or without the trick.
      It makes the top word more likely: The gaps between scores stay the same, so the probabilities do too.
      exp is not defined for negative inputs: exp takes any number. After the trick, no input is positive.
    explanation: >
      After the subtraction the largest input is 0, and exp(0) is 1. Nothing can overflow, and the total
      is at least 1, so it is safe to divide by.

  - id: one-nan
    type: choice
    topic: The max trick
    prompt: One of 50,000 scores is NaN. How many of the probabilities that softmax returns are NaN?
    choices: [All of them, Only that one, None of them]
    answer: All of them
    feedback:
      Only that one: Think about the total that every entry is divided by.
      None of them: Nothing in softmax removes a NaN.
    explanation: >
      Arithmetic on a NaN gives NaN. It gets into the total, from there into every probability,
      and then into the loss and all that follows.

  - id: temperature
    type: number
    topic: Temperature
    let:
      t: one_of(0.5, 2, 5)
      top: max(stats.softmax([2 / t, 1 / t, 0]))
    variants: 9
    prompt: >
      For the scores [2, 1, 0], softmax gives the top word 0.665. What does it get at temperature T = ${t},
      to two decimals?
    answer: ${top}
    tolerance: 0.01
    feedback:
      "${max(stats.softmax([2 * t, t, 0]))}": That multiplies the scores by T. Temperature divides them.
      "0.665": That is the value at T = 1. Divide the scores by T before softmax.
    explanation: >
      Divide first, which gives [${[2 / t, 1 / t, 0]}], and then take softmax. The top probability falls as T rises:
    bars: {T = 0.5: 0.867, T = 1: 0.665, T = 2: 0.506, T = 5: 0.402}

  - id: warmer
    type: multiple
    topic: Temperature
    prompt: You raise the temperature on the scores [2, 1, 0]. What happens?
    choices:
      - The entropy rises
      - The least likely word gains probability
      - Another word takes first place
      - The probabilities add up to more than 1
    answer: [The entropy rises, The least likely word gains probability]
    feedback:
      Another word takes first place: Dividing by a positive number never changes the order of the scores.
      The probabilities add up to more than 1: Softmax comes last, so they still add up to 1.
    explanation: >
      The gaps shrink, so the distribution flattens. Its entropy in bits climbs toward log2(3) = 1.585:
    bars: {T = 0.5: 0.636, T = 1: 1.201, T = 2: 1.472, T = 5: 1.566}

  - id: cross-entropy
    type: number
    topic: Cross-entropy
    let:
      p: shuffled(one_of([0.7, 0.2, 0.1], [0.6, 0.3, 0.1], [0.8, 0.15, 0.05], [0.5, 0.3, 0.2]))
      names: "['mat', 'sofa', 'floor']"
      i: position(p)
      loss: stats.cross_entropy(p, i)
      spread: stats.entropy(p) * math.log(2)
    require: abs(loss - spread) > 0.03
    prompt: >
      A model gives "mat" ${p[0]}, "sofa" ${p[1]} and "floor" ${p[2]}. The next word turns out to be
      "${names[i]}". What is the cross-entropy loss in nats, to two decimals?
    answer: ${loss}
    tolerance: 0.01
    feedback:
      "${loss / math.log(2)}": That is in bits. For nats, use ln.
      "${-loss}": A loss is never negative. It is minus the log.
      "${spread}": That is the entropy of the whole distribution. The loss looks at one entry.
    explanation: >
      Only the right word's probability counts: -ln(${p[i]}) = ${loss:.3f}. How the rest is shared out
      makes no difference.

  - id: guessing
    type: expression
    topic: Cross-entropy
    prompt: An untrained model gives each of n words the same probability. What is its loss, in nats?
    answer: ln(n)
    variables: {n: positive}
    feedback:
      log2(n): That is in bits. For nats, use ln.
      -ln(n): Check the sign. The loss is -ln(1/n), and a loss is never negative.
      1/n: That is the right word's probability. The loss is minus its log.
    explanation: >
      -ln(1/n) = ln(n). It makes a handy check: with 50,000 words, training should start near a loss of 10.8.

  - id: bits-and-nats
    type: true-false
    topic: Bits and nats
    prompt: Model A can beat model B when their losses are in bits, yet lose to it when they are in nats.
    answer: false
    explanation: >
      The two differ by a constant factor, like metres and feet: one bit is ln(2) = 0.693 nats.
      A change of unit never changes a ranking.

  - id: perplexity
    type: number
    topic: Perplexity
    let:
      loss: integer(15, 35) / 10
    variants: 20
    prompt: A model's mean loss on a text is ${loss} nats. What is its perplexity, to one decimal?
    answer: ${math.exp(loss)}
    tolerance: 2%
    feedback:
      "${2 ** loss}": That would be right for a loss in bits. For nats, use exp.
      "${math.exp(-loss)}": That is a typical probability of the right word. Perplexity is one over it.
    explanation: >
      exp(${loss}) = ${math.exp(loss):.1f}. The model does as well as one that picks evenly among about
      ${math.exp(loss):.0f} words at each step.

  - id: comparing
    type: multiple
    topic: Perplexity
    prompt: Which of these hold for perplexity?
    choices:
      - Lower is better
      - It is the effective number of choices for each word
      - Two models can be compared only on the same text and vocabulary
      - A perfect model scores 0
    answer:
      - Lower is better
      - It is the effective number of choices for each word
      - Two models can be compared only on the same text and vocabulary
    feedback:
      A perfect model scores 0: A perfect model's loss is 0, so its perplexity is exp(0) = 1.
      Two models can be compared only on the same text and vocabulary: An easier text flatters a model.
    explanation: >
      A perplexity of 20 is like choosing among 20 equally likely words. That depends on the text and on
      how it is cut into words, and not on the model alone.

  - id: training-step
    type: ordering
    topic: One step of training
    prompt: Put the parts of one training step in order.
    answer:
      - Score every word
      - Turn the scores into probabilities with softmax
      - Work out the loss from the right word's probability
      - Find the gradient of the loss
      - Nudge the weights
    explanation: >
      Each part needs the one before. The gradient says which way each weight would raise the loss,
      and the nudge goes a little the other way.
