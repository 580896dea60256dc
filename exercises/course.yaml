format: 1
id: probability-for-language-models
title: Probability for language models
libraries: [numpy, scipy, torch]
chapters:
  stats:
    title: Probability, logs and softmax
    languages: [python, javascript]
    order: [total, mean, variance, std, standardize, softmax, entropy, cross-entropy, expected-value,
            die-entropy, die-entropy-why, surprise, break-softmax, break-softmax-why, find-temperature,
            average-loss, overconfidence, overconfidence-why]
  sequences:
    title: Conditioning, the chain rule and temperature
    order: [sequence-log-prob, mean-nll, apply-temperature, masked-softmax, posterior]
  logits:
    title: Softmax in two steps
    order: [exponentiate, normalize, word-probabilities, hard-max, top-k]
  distributions:
    title: The next-token distribution
    order: [is-distribution, mode, entropy-nats, log-softmax, loss-from-logits, top-p, perplexity]
  sampling:
    title: Expectation and rolling the dice
    order: [pick, sample, choose, belief-shift, expected-loss]
