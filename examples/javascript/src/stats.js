export const sum = (xs) => xs.reduce((a, b) => a + b, 0);
export const mean = (xs) => sum(xs) / xs.length;
export const variance = (xs) => mean(xs.map((x) => (x - mean(xs)) ** 2));
export const std = (xs) => Math.sqrt(variance(xs));

export function standardize(xs) {
  const [m, s] = [mean(xs), std(xs)];
  return xs.map((x) => (s === 0 ? 0 : (x - m) / s));
}

export function softmax(logits) {
  const top = Math.max(...logits);
  const weights = logits.map((x) => Math.exp(x - top));
  return weights.map((w) => w / sum(weights));
}

export const entropy = (probs) => -sum(probs.filter((p) => p > 0).map((p) => p * Math.log2(p)));
export const crossEntropy = (probs, correctIndex) => -Math.log(probs[correctIndex]);
export const expectedValue = (values, probs) => sum(values.map((v, i) => v * probs[i]));
