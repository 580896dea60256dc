"""That is P(symptom | disease), and the question is P(disease | symptom). Of all the people with the
symptom, ill or well, what share are ill?"""


def posterior(prior, sensitivity, false_positive_rate):
    return sensitivity
