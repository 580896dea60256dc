die-entropy-why: It has more equally likely outcomes, so a roll is more uncertain.
break-softmax-why: The naive one breaks, because every exp underflows to 0 and it divides 0 by 0.
overconfidence-why: Being confident and wrong is punished much more than being unsure.
