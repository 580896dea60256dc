title: The next-token distribution
questions:
  - id: kc1
    type: text
    topic: What makes a distribution
    prompt: Which two conditions must a vector meet to be a probability distribution?
    explanation: No entry is below 0, and together they make 1. That no entry is above 1 follows from these two.
    rubric:
      answer: No entry is negative, and the entries add up to 1.
      words:
        one: 1, 100 %, 100 percent, unity, hundred percent
        negative: negative, neg, (below, under, less, smaller, lower, <) 0|nought|"no", minus
        sum: |
          sum, add, addition, total, summation, integrate, "normalized", "normalised", altogether, combined
          mass
        above: more, greater, bigger, larger, higher, above, exceed, >
        below: less, smaller, lower, below, under, <
        allowed: allow, permit, possible, "ok", "okay", fine, valid, acceptable
      given: |
        entry, element, value, probability, prob, number, component, item, term, vector, distribution, list
        condition, rule, first, second, p, x, k, j, n, |, individual, single, outcome, token, word, whole
        real, equal, =, precisely, lie, fall, stay, contain, inclusive, valid, require, property, weight
        "two", fraction, fixed, only, result, approximately, about, pi, b, v, vocabulary, vocab, possible
        always, everything
      never_skip: $above, $below, <=
      ideas:
        - idea: no entry is negative
          says: |
            non negative, nonneg, not $negative, not ~ $negative, without $negative, >= 0, 0 <=
            $negative not $allowed, $negative forbidden|impossible|banned, "positive", "positives"
            0 "or" $above|"up", $above 0, between 0 ~ $one, range|interval|bounded 0 ~ $one
            "in"|"from"|"within" 0 $one, [0 $one], 0 < < 1, minimum|min 0, unit interval, simplex
            not $negative "or" $above|"over" $one, 0 "or" "positive", "positive" "or" 0
            0 "but" not "lower"|"less"|"below", "positivity", unsigned
          wrong:
            - says: |
                can|may|could $negative, $negative $allowed, "positive" "or" negative
                negative "or" "positive", must|all $negative, ["is"|"are" negative], -1, [$above $one]
                any real, any sign, not "positive", non "positive", <= 0
                some|(>= 1) "positive", not "all" negative
              feedback: A probability is never below 0.
            - says: |
                [0 "or" 1], "either" 0 "or" 1, integer, whole number, binary, "one hot", not 0, non 0, nonzero
                $above|>= 1 "each"
              feedback: An entry may be anything from 0 to 1.
        - idea: the entries add up to 1
          says: |
            unit sum|total|mass, "comes to"|"come to" $one, $sum $one
            $sum (about, approximately, roughly) $one, together $one, $one $sum, "normalized", "normalised"
            "normalization", "normalisation", not $sum $above "or" $below $one, l 1 norm $one, simplex
            $sum ... "and" "get"|"be"|"is" $one, + ~ = $one, $sum ... "get"|"equal"|"equals" $one
            $one "when"|"if" $sum, not $sum instead $one
          wrong:
            - says: |
                $sum $one not required|needed|necessary, not matter ~ $sum, $sum not matter, $sum 0
                $sum 0.5|2|10|100|size|n|anything|whatever|length, $sum "any", $sum $above|$below|<=|>= $one
                $sum not $above $one, $sum $one "or" $above|$below, $sum not $one, not $sum $one
                $sum between 0 $one, "sum is"|"total is" ("positive", >= 0, non negative), "first two" $sum
              feedback: The total must be exactly 1.
            - says: |
                square ~ $sum, $sum ~ square, $sum ~ square $one, square $sum $one, multiply|product ~ $one
                length|norm|magnitude $one, unit length|norm|vector, average|"mean" ~ 0|0.5|$one, 0 "mean", variance
                deviation, log|logit $sum $one, $sum log|logit $one, max|maximum|largest|biggest $one
                max|maximum|largest|biggest "one is" $one
              feedback: It is the plain sum of the entries that must be 1.
      wrong:
        - says: |
            sorted, order, descending, ascending, increasing, decreasing, distinct, unique, different
            symmetric, bell, gaussian, "normal", "normally", exclusive, identically, direction, >= 2, uniform
            same, "all equal", "equally", "be equal", independent, continuous, positive definite
            "each"|"all"|"every" equal|= 1, "mean", standard, duplicate, repeat, orthogonal, finite, float
            softmax, logit, length, size, dimension, empty, not $above $one, $below|<= $one, random
          feedback: That is not one of the two conditions.
          harmless: true
      samples:
        right: ["p >= 0 and sum(p) = 1", "between 0 and 1, adds to 100%", "nonnegative, sums to one"]
        partly: ["They add up to 1.", "Entries can be negative, but must sum to 1."]
        wrong: ["entries can be negative", "They are sorted and all different."]

  - id: kc2
    type: true-false
    topic: Logits
    prompt: A model's logits have to add up to 1.
    answer: false
    explanation: Logits are raw scores, of any size and sign. Only after softmax do they add up to 1.

  - id: kc3
    type: choice
    topic: Softmax
    prompt: What does softmax turn a vector of logits into?
    choices: [A categorical distribution, Token embeddings, An attention mask]
    answer: A categorical distribution
    shuffle: false
    feedback:
      Token embeddings: Embeddings go into the network. Softmax acts on what comes out.
      An attention mask: A mask says which positions may be looked at. It is set beforehand, not made from logits.
    explanation: It gives each token of the vocabulary a probability, and they add up to 1.

  - id: kc4
    type: text
    topic: The mode
    prompt: What is the mode of a distribution?
    explanation: The mode is the argmax of the probabilities, which is the token that greedy decoding picks.
    rubric:
      answer: The most probable outcome, which is the argmax of the probabilities.
      words:
        top: |
          highest, largest, biggest, greatest, max, maximum, maximal, maximize, top, most, best, tallest
          heaviest
        bottom: lowest, smallest, least, min, minimum, minimize, fewest
        chance: probability, prob, probable, likely, likelihood, chance, p, odds, mass, density, pmf, pdf
        often: often, frequent, frequently, common, frequency, popular
        outcome: |
          outcome, token, word, value, index, position, class, entry, element, event, option, result, item
        peak: |
          $top $chance, most confident|expected|favored|favoured|plausible, top|highest ranked|rated, favorite
          favourite, $top $often, likeliest, commonest, argmax, arg max
      given: |
        mode, distribution, $outcome, next, single, vector, vocabulary, vocab, model, assign, number, point, x
        =, probs, torch, np, category, function, see, id, name, identity, label, location, choice, pick
        choose, select, occur, appear, happen, decoding, term
      never_skip: $bottom, second
      ideas:
        - idea: the most probable outcome
          says: |
            $peak, $chance $top, $chance (reach, hit, attain, achieve) $top, "peak", $chance "peaks"
            ["maximum"|"max" distribution], "distribution peaks", $top softmax
            $top logit|score|bar|spike|weight|share, $top amount|share $chance, highest|tallest point, top 1
            "number one", location|place|"where" $top, top|best token|word|guess|pick|choice|prediction
            occur|appear|happen|show|come|repeat|draw|sample|see|expect "most"
            greedy pick|choose|select|take|output|return, pick|choose|chosen|select greedy, top outcome
            "top" ~ hump|hill|curve|distribution, model "best"
            occur|appear|happen|show|come "more than" "any"|"all"|other, $top entry|element
            entry|element $top value
            (more, higher, greater, larger, bigger) ~ $chance|$often "than" "any"|"all"|"every"|other|rest
            not ~ (more, higher, greater) $chance, index|position $top, $peak "is the mode"
            temperature 0, top k ~ k 1, lowest|least|smallest surprise|surprisal|loss
          wrong:
            - says: |
                $bottom $chance|$often|logit|score, $chance $bottom, argmin, arg min, rarest
                most unlikely|improbable, most surprising|rare|uncertain|unexpected
                $top surprise|surprisal|entropy|loss|uncertainty, tail, second $peak
                occur|appear|happen "least"
              feedback: The mode is the most probable outcome of all.
            - says: |
                average, "mean", "expected value", "expectation", sum, weighted, center|centre ~ mass|gravity
                average|"mean"|sum ~ $peak
              feedback: That is the mean. The mode is one outcome, the most probable.
            - says: median, middle, midpoint, half, halfway, 50 %, 50 th, center, centre
              feedback: That is the median. The mode is the most probable outcome.
            - says: |
                spread, variance, deviation, entropy, width, wide, flat, range, uncertainty, uncertain
                "how" peaked, shape, difference|distance|gap|ratio ~ $top, $top minus ~ $bottom
              feedback: That describes the whole distribution. The mode is one outcome, the most probable.
            - says: |
                "probability of" $peak, "how" $chance $peak, height|size ~ peak, $peak "itself"
                $top $chance not|instead index|token|outcome|position
              feedback: The mode is the outcome itself, not its probability.
            - says: |
                random $outcome|sample|draw|pick, randomly $outcome
                randomly "chosen"|"picked"|"sampled"|"selected", "way" ~ sample|decode|generate
                "decoding mode", ["sampled"], longest, shortest, important
                train|training|eval|evaluation|inference, setting, temperature, strategy, method
                type|kind distribution, [last $outcome], number|count ~ "outcomes"|"tokens"|"words"|"peaks"
                top k, [$top index|id], $top possible, $top value ~ variable
                correct|"true"|right answer|$outcome, set|group|list|few|several ~ $peak, "number of" ~ $peak
                "how many"|"how often" ~ $peak, $peak sequence|sentence|length, 0.5, threshold
                embedding, letter, prompt
              feedback: The mode is the outcome that has the highest probability.
      samples:
        right: [argmax, the token with the higest probability, "The most likely value, not the average."]
        wrong: [the least likely token, the average value, "It is the mode of the distribution."]

  - id: kc5
    type: true-false
    topic: Entropy
    prompt: The higher a distribution's entropy, the more peaked it is.
    answer: false
    explanation: >-
      Higher entropy means flatter. Here is the entropy, in nats, of three distributions over four tokens.
    bars:
      97/1/1/1%: 0.168
      70/10/10/10%: 0.940
      25/25/25/25%: 1.386

  - id: kc6
    type: choice
    topic: Sampling
    prompt: What does `torch.multinomial(probs, 1)` do?
    choices: [Returns the argmax, Draws one sample, Sorts the probabilities]
    answer: Draws one sample
    shuffle: false
    feedback:
      Returns the argmax: That is `probs.argmax()`, which gives the same token every time.
      Sorts the probabilities: That is `probs.sort()`.
    explanation: It draws one position at random, each with the chance that `probs` gives it.

  - id: kc7
    type: text
    topic: The probability of a string
    prompt: >-
      A language model gives one next-token distribution at a time. How does it get a whole string's
      probability?
    explanation: >
      This is the chain rule. In practice the logs are added, as a long product underflows to 0.
    rubric:
      answer: >
        Multiply each token's probability given the tokens before it, or add up their logs.
      words:
        logs: log, logarithm, ln, logprob, logp, log probability|prob|p|likelihood|softmax
        probs: probability, prob, p, conditional, likelihood, chance, "them", "these", "those", distribution
        times: multiply, multiplication, product, prod, "times", *
        add: add, sum, addition, summation, total, accumulate, +, "plus"
        scores: logit, embedding, vector, id, entropy, weight, attention, count, frequency, length, raw score
      given: |
        token, word, next, string, sequence, sentence, text, whole, entire, full, model, language, step
        position, probability, prob, p, conditional, given, previous, prior, preceding, earlier, before
        prefix, context, individual, predict, prediction, assign, compute, calculate, joint, overall, x, w, t
        n, |, <, =, 1, 2, 3, rule, idea, matter, actual, successive, time, final, output, distribution, score
        value, number, along, single, equivalently
      never_skip: $logs, logit
      need: any
      ideas:
        - idea: multiply the next-token probabilities
          says: |
            $times $probs, $probs $times, [$times], $times "together", $times ~ $probs, chain rule
            $times ~ softmax "outputs"|"output", compound $probs, $probs compound, p ... p ... | ... p ... |
            $times "each"|"all"|"every"|"over", running|cumulative product, cumprod, p ... x|* p, $times "em"
            factorize ~ conditional, p w 1 p w 2, p x 1 p x 2
          wrong:
            - says: |
                $times $logs, $logs $times, $logs "of each" $probs "and" $times, $times ~ temperature
                $times $scores, $scores $times, $times ~ "by" length|number
                $times $probs ~ "by" length|number, dot product, matrix, $times ~ vocabulary|vocab
                $times "the number", divide, subtract, $add "or" $times, $times "or" $add $probs
                $times $probs "by its", $times "all the tokens", $times $probs ... "then" ~ softmax
              feedback: It is the probabilities that are multiplied. Their logs are added.
            - says: |
                independent, unigram, (ignore, regardless, without, not) ~ context|previous|order, isolation
              feedback: Each token's probability is conditional on the tokens before it.
            - says: |
                (highest, largest, top, max, maximum, most likely|probable, lowest, smallest, min, minimum, least likely) $probs|token|word
                [max|maximum|min|minimum|argmax], argmax, greedy, beam, [last|final|first token|word|position]
                only|"just" ~ last|final|first, last|final|first only, [$probs last|final|first]
                (use, take) ~ last|final token|word|position
              feedback: >-
                Every token of the string counts, with the probability that the model gave that very token.
        - idea: add their logs
          says: |
            $add $logs, $logs $add, exp|exponential $add $logs, $logs $probs $probs $add, $logs $probs $add
            $add ~ $logs, $logs ~ $add, $logs ... $add "them"|"these"|"those"|"up", $logs ... [$add]
            $logs ... $add $probs, $add $probs "in" $logs, $logs "space"|"domain" ... $add
          wrong:
            - says: |
                $add $probs, $probs $add, $add softmax, $add $scores, $scores $add, [$add]
                $logs "of the sum" $probs, $logs "of the sum", $logs "of their sum"
                $add $probs ... "then" $logs, $add $probs "and" "take" $logs
              feedback: Probabilities are multiplied. It is their logs that are added.
            - says: average, "mean", median, divide ~ length|number
              feedback: An average is a figure for each token. The whole string's probability is the product.
      wrong:
        - says: |
            softmax ~ "whole"|"entire"|"all"|"once", "one" softmax|shot|go, single softmax, [directly]
            count ~ often|times|occur|appear|gram, "one" score, look ~ table|database|data|corpus
            training data|set, lookup, frequency, [not possible], [impossible], ["can not"], classifier
            embedding, cosine, similarity
          feedback: The model scores one token at a time, and those probabilities have to be combined.
        - says: |
            cross entropy, split, "tokenizer", "tokenizes", softmax, sample, attention, generate
            neural network, combine, perplexity, transformer, bayes
          feedback: Say how the tokens' probabilities are combined.
          harmless: true
      samples:
        right: [chain rule, "p(x1) * p(x2|x1) * p(x3|x1,x2)", "Sum the log-probs, rather than multiplying."]
        wrong: [Add up the probabilities of the tokens., multiply the log probabilities, take the average]

  - id: kc8
    type: text
    topic: Loss from logits
    prompt: >-
      Why is `F.cross_entropy` on logits better than taking the softmax and then the negative log-likelihood?
    explanation: >
      It works out log-softmax in one step, with the largest logit subtracted. A separate softmax can round a
      tiny probability to 0, whose log is minus infinity.
    rubric:
      answer: >
        It is numerically stable: it computes log-softmax in one fused step, so a tiny probability
        doesn't underflow to 0 before its log is taken.
      words:
        stable: stable, stability, stably, robust, precise, precision, numerically safe|safer|accurate|better
        trouble: |
          underflow, overflow, under|over flow, nan, inf, infinity, infinite, log|ln 0, unstable, instability
          round|rounded ~ 0, rounding|numerical|float|precision|point ~ error|issue|problem|trouble
          lose|loss|lost precision, blow, explode, less $stable, not $stable
        avoids: |
          not, without, avoid, prevent, stop, less, fewer, reduce, protect, guard, eliminate, save, sidestep
        apart: |
          separate, separately, manual, manually, hand, yourself, otherwise, naive, explicit, 2 step|stage
          softmax "then"|"first"|"and"|+|followed, "first" softmax
          softmax "can"|"could"|"may"|"might"|"would", tiny|small probability|prob|value
          "probabilities"|"probs" "can"|"could"|"may"|"might"
        builtin: cross entropy, ce, fused
        twice: double softmax, softmax ~ twice|again, second softmax, softmax 2 times, 2 softmaxes
      given: |
        f, cross entropy, ce, logit, softmax, nll, negative log likelihood, loss, function, pytorch, torch
        raw, better, prefer, directly, compute, computation, calculate, apply, numerically, numerical, more
        version, internally, inside, probability, value, step, operation, pass, model, number, log, hood
        result, way, risk, chance, danger, possibility, problem, issue, benefit, advantage, sake, terms
        mostly, mainly, bit
      need: any
      ideas:
        - idea: it is numerically stable
          says: |
            floating point|precision issue|problem|error|behaviour|behavior|reason, small|tiny ~ not vanish
            overflow /|"and"|"or" underflow, underflow /|"and"|"or" overflow, ["underflow"], not lose accuracy
            $avoids ~ log ~ $trouble, log "and" exp cancel, work "logs", stay ~ "logs"
            more accurate ~ small|tiny|large|extreme, safe|safer ~ float|numeric, not precision lost
            "too" small ~ represent|store, flush|round|squash|collapse ~ 0, keep|stop ~ log 0
            $avoids ~ under "or" overflow, $avoids ~ numeric, problem|issue numeric, $stable
            $avoids ~ $trouble, $apart ... $trouble, softmax $trouble, exp ~ $trouble, numerics
            $trouble ... $apart, $trouble avoided|prevented, $avoids ~ $trouble "and"|"or"|/ $trouble
            $apart ... 0 ... log, keep|stay ~ finite, handle ~ large|extreme|huge|big|tiny|small
            better conditioned, "safer way", saturate
          wrong:
            - says: |
                $builtin $trouble, [less $stable], [not $stable], [unstable], $apart ~ more $stable
                $builtin|"it" cause $trouble, "it" $trouble ~ purpose, "it" less numerically $stable
                ["it makes" ~ underflow|overflow ~ 0], ["it" $trouble], not ~ $stable ... just|only
              feedback: It is the separate softmax and log that are unstable.
        - idea: it fuses the softmax and the log
          says: |
            fuse, fusion, "log softmax", logsoftmax, logsumexp, log sum exp, lse, max trick
            subtract ~ max|maximum|largest, combine|merge ~ softmax ~ log, combine|merge ~ log ~ softmax
            log space|domain, softmax ~ "log" ~ (together, (1, single) step|go|operation|op|pass)
            "both" ~ (1, single) ~ step|operation|pass, exp ~ log ... undo|cancel
          wrong:
            - says: |
                (skip, not need|use|apply|require|involve, without) softmax, (skip, not need|use) "log"
                logit "already" ~ probability|normalized, logit "are" "probabilities", sigmoid, argmax
                squared
              feedback: It still takes the softmax and the log, but as one step.
        - idea: it can't apply softmax twice
          says: |
            $avoids ~ $twice, $apart ... $twice, (risk, accidentally, mistake, "would", "might") ~ $twice
            ["double softmax"], (already, itself, internally, built) & softmax ... twice|again
          wrong:
            - says: '["it" $twice], [$builtin $twice]'
              feedback: It applies softmax once. Passing it probabilities is what would apply softmax twice.
      wrong:
        - says: |
            different ~ loss|formula|objective|thing|quantity|answer, (lower, smaller, higher, bigger) "loss"
            regularize, regularization, overfit, smoothing, dropout, imbalance, generalize, learning rate
            temperature, not differentiable, not gradient|backprop|backpropagate, deprecated, only work
            not difference, higher|better|improve|model|test "accuracy"
            "predictions" ~ accurate|precise|better, accurate|precise|better "predictions"
            negative number|value|probability, lose information, learn more|better, regression, base 2, "bits"
            parameter, interpretable, "loss" negative, log twice, training ~ accurate, relu, only ~ inference
            avoid softmax entirely|altogether, compute different, not ~ labels, between 0 1, only ~ binary
            multi class, sum 1, mathematically wrong|different|incorrect, weights $stable
          feedback: Both ways give the same loss in exact arithmetic. They differ in floating point.
        - says: |
            fast, faster, speed, quick, quicker, efficient, efficiency, cheaper, memory, gpu, slow, slower
            optimized, short, shorter, less|fewer code|line|typing, 1 line|call, convenient, easy, easier
            simple, simpler, cleaner, readable, standard, convention, recommend, built, docs, everyone, same
            "one hot", batch, not handle batch, style, turn|convert ~ "probabilities", identical, professor
            teacher, lecture, told, measure ~ difference|distance, converge, automatic
          feedback: That may be so, but it is not the reason. Think of what softmax does to a very low logit.
          harmless: true
      samples:
        right: [numerical stability, "avoids log(0)", "It's faster, and softmax then log can underflow."]
        wrong: [It is faster., It is less stable., It gives a lower loss.]

  - id: kc9
    type: choice
    topic: The long tail
    prompt: >-
      Most tokens are very unlikely, yet together they hold a real share of the probability. What does this
      long tail motivate?
    choices: [A larger batch size, LayerNorm, Top-k or top-p truncation]
    answer: Top-k or top-p truncation
    shuffle: false
    feedback:
      A larger batch size: Batch size is a setting of training. The tail causes trouble when sampling.
      LayerNorm: LayerNorm steadies the values inside the network, and leaves the tail as it is.
    explanation: >-
      Sample for long enough and some absurd token will come up. Truncation cuts off the tail before the draw.

  - id: kc10
    type: true-false
    topic: What makes a distribution
    prompt: A probability distribution may have a negative entry, as long as the total is 1.
    answer: false
    explanation: Both conditions must hold. [1.2, -0.2] adds up to 1, and is not a distribution.

  - id: softmax-by-hand
    type: numbers
    topic: Softmax
    let:
      z: shuffled([-2, -1, 0, 1, 2, 3])[:4]
      total: sum(math.exp(x) for x in z)
      p: "[math.exp(x) / total for x in z]"
    prompt: >
      The logits of "mat", "rug", "bed" and "moon" are ${z}.
      Work out the four probabilities, in that order, to three decimal places.
    answer: ["${p}"]
    tolerance: 0.002
    explanation: Raise e to each logit, then divide each by the total of the four, which is ${total:.3f}.
    bars: {mat: "${p[0]:.3f}", rug: "${p[1]:.3f}", bed: "${p[2]:.3f}", moon: "${p[3]:.3f}"}

  - id: network-output
    type: choice
    topic: Logits
    prompt: What comes out of a language model's last layer?
    choices: [A logit for every token, A probability for every token, The one token that it has chosen]
    answer: A logit for every token
    feedback:
      A probability for every token: Not yet. Softmax is applied afterwards, by the loss or by the decoding code.
      The one token that it has chosen: Choosing is the decoding code's work.
    explanation: >-
      The network stops at raw scores. They fix the distribution, but it takes softmax to turn them into
      probabilities. That is why `F.cross_entropy` takes logits.

  - id: one-per-position
    type: number
    topic: One distribution per position
    let:
      texts: integer(2, 8)
      length: one_of(16, 32, 64, 128)
    prompt: >
      A batch holds ${texts} texts of ${length} tokens each, and the vocabulary has 50,000 tokens.
      How many next-token distributions does one forward pass give?
    answer: ${texts * length}
    feedback:
      ${texts}: That counts only each text's last position. Every position predicts its own next token.
      ${texts * length * 50000}: That is the number of logits. Each distribution takes 50,000 of them.
    explanation: >-
      There is one for each position of each text, so the logits have the shape (${texts}, ${length}, 50000).

  - id: training-target
    type: choice
    topic: Training
    prompt: At each position, what does the loss push the model's distribution toward?
    choices:
      - All the probability on the token that really came next
      - An equal share for every token
      - All the probability on the model's own top token
    answer: All the probability on the token that really came next
    explanation: >
      The target is one-hot. The model still learns to spread its bets, because over many texts the same
      context is followed by different tokens.

  - id: one-hot-loss
    type: expression
    topic: Training
    prompt: >-
      The target is one-hot, and the model gives the true token the probability p. What is the cross-entropy,
      in nats?
    answer: -ln(p)
    variables: {p: probability}
    feedback:
      ln(p): The log of a probability is never positive, so the loss needs a minus sign.
      -log2(p): That is in bits. Nats use the natural log.
      -p*ln(p): The log is weighted by the target, which is 1 here, and not by p.
    explanation: >-
      Cross-entropy weights each token's -ln(probability) by its target. That is 1 for the true token and 0 for
      the rest, so only -ln(p) is left.

  - id: teacher-forcing
    type: choice
    topic: Training
    prompt: >-
      In training with teacher forcing, the model gets token 5 wrong. What does it see as token 5 when it
      predicts token 6?
    choices: [The true token from the text, Its own wrong guess, A token sampled from a larger model]
    answer: The true token from the text
    feedback:
      Its own wrong guess: That happens in generation, where there is no true text.
    explanation: The true prefix is always fed in, so all positions can be trained in a single pass.

  - id: beam-search
    type: choice
    topic: Decoding
    prompt: What does beam search do?
    choices:
      - Keeps the few most probable partial texts, and extends each of them
      - Draws each token at random from the few most probable
      - Scores every possible text, and so always finds the most probable
    answer: Keeps the few most probable partial texts, and extends each of them
    feedback:
      Draws each token at random from the few most probable: That is top-k sampling. Beam search draws nothing.
    explanation: >
      The best first token need not begin the best text, so it keeps several going. It can still miss the best one.

  - id: greedy-agrees
    type: choice
    topic: Decoding
    prompt: On which distribution do greedy decoding and sampling most often pick the same token?
    choices: ["0.97, 0.01, 0.01, 0.01", "0.50, 0.48, 0.01, 0.01", "0.28, 0.26, 0.24, 0.22"]
    answer: "0.97, 0.01, 0.01, 0.01"
    explanation: They agree whenever the sample is the mode, so the chance is the top probability.
    bars: {peaked: 0.97, two-way: 0.5, flat: 0.28}

  - id: probable-is-not-true
    type: true-false
    topic: What a probability means
    prompt: If a model gives a continuation 99% of the probability, the continuation is almost certainly true.
    answer: false
    explanation: >-
      The figure says how well it fits the text that the model has seen. A common error fits very well.

  - id: when-to-sample
    type: multiple
    topic: Decoding
    prompt: For which of these jobs is sampling a better choice than greedy decoding?
    choices:
      - Writing a short story
      - Suggesting ten different slogans
      - Completing a line of code that has one right ending
      - Copying a date out of a contract
    answer: [Writing a short story, Suggesting ten different slogans]
    explanation: >-
      Sampling gives variety, and keeps long text out of loops. Where one answer is right, variety is only
      risk.
