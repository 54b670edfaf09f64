// THE ENEMY

// The exponential is (1 + x / 256) ^ 256, which is near enough, and is done eight at a time.
SMALL void softmax(const float* logits, float sharpness, float* chances) {
  float top = logits[0], powers[LANES];
  for (int a = 1; a < ACTIONS; a++) top = py::max(top, logits[a]);
  __m256 total = {}, lane = {0, 1, 2, 3, 4, 5, 6, 7};
  for (int a = 0; a < LANES; a += 8, lane += 8) {
    __m256 power = 1 + _mm256_max_ps((at(logits + a) - top) * (sharpness / 256), _mm256_set1_ps(-0.1));
    for (int k = 0; k < 8; k++) power *= power;
    power = lane < ACTIONS ? power : 0;
    total += power, _mm256_storeu_ps(powers + a, power);
  }
  for (int a = 0; a < LANES; a++) chances[a] = powers[a] / across(total)[0];
}

constexpr float THEIR_SHARPNESS = 0.32;

// An enemy pod may drive much as our policy would. The second model is a linear one, learnt from its moves in this race.
struct Habits {
  float weights[ACTIONS][SEEN] = {}, bias[ACTIONS] = {};
  float seen[TURN_CAP][WIDEST], by_policy[LANES];
  int moves[TURN_CAP], count = 0;
  float evidence = -4, trust = 0;  // that this model predicts better than the policy: the log-odds, and the chance

  void predict(const float* x, float* chances) {
    float logits[LANES] = {};
    for (int a = 0; a < ACTIONS; a++) {
      __m256 sum = {};
      for (int i = 0; i < SEEN; i += 8) sum += at(x + i) * at(weights[a] + i);
      logits[a] = bias[a] + across(sum)[0];
    }
    softmax(logits, 1, chances);
  }

  void expect(Race* race, int index, const float* logits) {
    see(seen[count % TURN_CAP], race, index);
    softmax(logits, THEIR_SHARPNESS, by_policy);
  }

  // Each model is scored on the move before the linear one learns from it, and from the last few again.
  void learn(int move) {
    float chances[LANES];
    predict(seen[count % TURN_CAP], chances);
    evidence = 0.95f * evidence + logf((chances[move] + 0.02f) / (by_policy[move] + 0.02f));
    trust = 1 / (1 + expf(-evidence));
    moves[count++ % TURN_CAP] = move;
    for (int turn = py::max(count - 100, 0); turn < count; turn++) {
      const float* x = seen[turn % TURN_CAP];
      predict(x, chances);
      for (int a = 0; a < ACTIONS; a++) {
        float push = 0.02f * ((a == moves[turn % TURN_CAP]) - chances[a]);
        bias[a] += 4 * push;
        for (int i = 0; i < SEEN; i++) weights[a][i] += push * x[i] - 0.001f * weights[a][i];
      }
    }
  }
};

// The protocol hides the enemy's thrust, shields and boosts. Whichever explain the velocities best are believed.
void infer_moves(Race* before, Race* now, int* moves) {
  const double powers[] = {1, 0, 0.5, BOOST, SHIELD};
  double least = INFINITY;
  for (int guess = 0; guess < 25; guess++) {
    Race race = *before;
    double turns[2], power[2] = {powers[guess / 5], powers[guess % 5]}, error = 0;
    for (int k = 0; k < 2; k++) {
      Pod *pod = &race.pods[2 + k], *seen = &now->pods[2 + k];
      double swing = remainder(seen->heading - atan2(pod->facing.y, pod->facing.x), 2 * M_PI);
      make_move(pod, turns[k] = swing / MAX_TURN * pod->hand, power[k], race.max_thrust);
    }
    play_turn(&race);
    for (int k = 0; k < 4; k++) error += hypot(race.pods[k].vx - now->pods[k].vx, race.pods[k].vy - now->pods[k].vy);
    if (error >= least) continue;
    least = error;
    for (int k = 0; k < 2; k++) {
      now->pods[2 + k].shield = race.pods[2 + k].shield, now->pods[2 + k].boost_left = race.pods[2 + k].boost_left;
      double nearest = INFINITY;
      for (int a = 0; a < ACTIONS; a++) {
        double gap = fabs(MOVES[a][0] - turns[k]) + 3 * fabs(MOVES[a][1] - power[k]);
        if (gap < nearest) nearest = gap, moves[k] = a;
      }
    }
  }
  // Nor need its first pod be its runner.
  Pod *first = &now->pods[2], *second = &now->pods[3];
  double blocker_lead = (before->pods[2].to_go - before->pods[3].to_go) * (first->role == RUNNER ? 1 : -1);
  if (second->present && blocker_lead > 4000) first->role ^= 1, second->role ^= 1;
}
