format: 1
id: probability-for-language-models
title: Probability for language models
libraries: [numpy, scipy, torch]
chapters:
  stats:
    title: Probability, logs and softmax
    languages: [python, javascript]
