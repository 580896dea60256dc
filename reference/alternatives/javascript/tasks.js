// The tasks of chapter `stats` in plain JavaScript.

import { crossEntropy, entropy, expectedValue, mean, softmax, sum } from "./stats.js";

export function dieEntropy(sides) {
  return entropy(Array(sides).fill(1 / sides));
}

export function surprises(probs) {
  return probs.map((p) => -Math.log2(p));
}

export function mostSurprising(probs) {
  const bits = surprises(probs);
  return bits.indexOf(Math.max(...bits));
}

export function averageSurprise(probs) {
  return expectedValue(surprises(probs), probs);
}

export function naiveSoftmax(scores) {
  const weights = scores.map(Math.exp);
  const whole = sum(weights);
  return weights.map((weight) => weight / whole);
}

export function findTemperature(scores, target) {
  for (let t = 0.5; t <= 10; t += 0.01) {
    const top = Math.max(...softmax(scores.map((score) => score / t)));
    if (Math.abs(top - target) < 0.01) return t;
  }
}

export function averageLoss(predictions, answers) {
  return mean(predictions.map((probs, i) => crossEntropy(probs, answers[i])));
}

export function biggerPenalty(probsA, answerA, probsB, answerB) {
  return crossEntropy(probsA, answerA) > crossEntropy(probsB, answerB) ? "a" : "b";
}
