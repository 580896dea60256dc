// Chapter `stats` in plain JavaScript. `sum` stands in for `total`.

export function sum(xs) {
  return xs.reduce((result, x) => result + x, 0);
}

export function mean(xs) {
  return sum(xs) / xs.length;
}

export function variance(xs) {
  const centre = mean(xs);
  return mean(xs.map((x) => (x - centre) ** 2));
}

export function std(xs) {
  return Math.sqrt(variance(xs));
}

export function standardize(xs) {
  const centre = mean(xs);
  const spread = std(xs);
  return xs.map((x) => (spread === 0 ? 0 : (x - centre) / spread));
}

export function softmax(logits) {
  const top = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - top));
  const whole = sum(weights);
  return weights.map((weight) => weight / whole);
}

export function entropy(probs) {
  return -sum(probs.filter((p) => p > 0).map((p) => p * Math.log2(p)));
}

export function crossEntropy(probs, correctIndex) {
  return -Math.log(probs[correctIndex]);
}

export function expectedValue(values, probs) {
  return sum(values.map((value, i) => value * probs[i]));
}
