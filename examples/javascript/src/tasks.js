import { crossEntropy, expectedValue, mean, softmax, sum } from "./stats.js";

export const dieEntropy = (sides) => Math.log2(sides);
export const surprises = (probs) => probs.map((p) => -Math.log2(p));
export const mostSurprising = (probs) => probs.indexOf(Math.min(...probs));
export const averageSurprise = (probs) => expectedValue(surprises(probs), probs);

export function naiveSoftmax(scores) {
  const weights = scores.map(Math.exp);
  return weights.map((w) => w / sum(weights));
}

export function findTemperature(scores, target) {
  for (let t = 0.5; t <= 10; t += 0.01) {
    if (Math.abs(Math.max(...softmax(scores.map((s) => s / t))) - target) < 0.01) return t;
  }
}

export const averageLoss = (predictions, answers) => mean(predictions.map((p, i) => crossEntropy(p, answers[i])));
export const biggerPenalty = (a, i, b, j) => (crossEntropy(a, i) > crossEntropy(b, j) ? "a" : "b");
