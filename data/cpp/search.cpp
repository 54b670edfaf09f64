// THE SEARCH

// A tree of turns. In each node the four pods choose at once, each by PUCT and unaware of the others' choices.
constexpr float EXPLORATION = 0.25, OUR_SHARPNESS = 0.3, THEIR_SHARPNESS = 0.4;
constexpr int MAX_NODES = 1 << 15, MAX_DEPTH = 64;
constexpr long JOINT_MOVES = 1L * ACTIONS * ACTIONS * ACTIONS * ACTIONS;

struct Choice { float prior[LANES], visits[LANES], total[LANES]; };
struct alignas(64) Node {
  Race race;
  float logits[4][LANES], value, total;  // for our team: the network's, and the sum over all visits
  int visits;
  long key;  // its parent times JOINT_MOVES, plus the moves that led here
  Choice pods[4];  // from its second visit, which most nodes never have
};

double now() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

// A machine that has paused us will do so again, and may at both ends of a turn. An old pause counts less.
struct Clock {
  double last, deadline, longest_pause = 0;

  void start(double seconds) {
    last = now(), deadline = last + seconds - fmin(2 * longest_pause, seconds / 2);
    longest_pause *= 0.9;
  }

  bool has_time() {
    double time = now();
    longest_pause = fmax(longest_pause, time - last), last = time;
    return time < deadline;
  }
};

// A shielded pod has no thrust, and a boost that is spent is only full thrust.
SMALL long effect_of(int move, Pod pod, long max_thrust) {
  pod.thrust = thrust_for(MOVES[move][1], max_thrust);
  return pod.thrust == SHIELD ? SHIELD : spend(&pod, max_thrust);
}

// The protocol rounds angles, so even a turn that was foreseen can come out a little differently.
bool is_alike(Race* a, Race* b) {
  for (int k = 0; k < 4; k++) {
    Pod *p = &a->pods[k], *q = &b->pods[k];
    double gap = fabs(p->x - q->x) + fabs(p->y - q->y) + fabs(p->vx - q->vx) + fabs(p->vy - q->vy);
    if (gap > 6 || fabs(remainder(p->angle - q->angle, 360)) > 1) return false;
    if (p->shield != q->shield || p->boost_left != q->boost_left || p->passed != q->passed || p->role != q->role) return false;
  }
  return a->max_thrust == b->max_thrust;
}

struct Search {
  Agent* agent;
  Habits habits[2];
  Node nodes[MAX_NODES];
  unsigned short children[2 * MAX_NODES];  // a hash table, by `key`
  int size = 0, inherited;  // nodes: all, and those that it began this turn with

  unsigned short& child_with(long key) {
    unsigned long slot = key * 0x9E3779B97F4A7C15ul >> 32;
    while (children[slot %= 2 * MAX_NODES] && nodes[children[slot]].key != key) slot++;
    return children[slot];
  }

  // Of a surveyed race.
  void evaluate(Node* node) {
    Race* race = &node->race;
    float margin = lead(race) / LEAD_UNIT, outlook = 2 * result(race);
    if (race->ending) {
      margin += result(race) * PRIZE / LEAD_UNIT;
    } else {
      float scores[2][WIDEST], *ours = scores[0], *theirs = scores[1];
      agent->think(race, node->logits, scores);
      outlook = 4 / (1 + expf(theirs[1] - ours[1] - margin)) - 2, margin += ours[0] - theirs[0];
    }
    node->value = node->total = outlook + MARGIN_SHARE * (margin - outlook), node->visits = 1;
  }

  void set_prior(Node* node, int index) {
    float *prior = node->pods[index].prior, seen[WIDEST], own[LANES];
    softmax(node->logits[index], index < 2 ? OUR_SHARPNESS : THEIR_SHARPNESS, prior);
    if (index < 2 || habits[index - 2].trust < 0.02f) return;
    see(seen, &node->race, index);
    habits[index - 2].predict(seen, own);
    for (int a = 0; a < LANES; a++) prior[a] += habits[index - 2].trust * (own[a] - prior[a]);
  }

  // Of the moves that come to the same thing, only the likeliest is ever tried.
  void expand(Node* node) {
    for (int k = 0; k < 4; k++) {
      Choice* choice = &node->pods[k];
      float closed = k < 2 ? -INFINITY : INFINITY;
      long effects[ACTIONS];
      set_prior(node, k);
      for (int a = 0; a < LANES; a++) choice->visits[a] = 0, choice->total[a] = a < ACTIONS ? 0 : closed;
      for (int a = 0; a < ACTIONS; a++) {
        effects[a] = effect_of(a, node->race.pods[k], node->race.max_thrust);
        for (int b = 0; b < a; b++)
          if (MOVES[a][0] == MOVES[b][0] && effects[a] == effects[b])
            choice->total[choice->prior[a] > choice->prior[b] ? b : a] = closed;
      }
    }
  }

  SMALL int select(Node* node, int index) {
    Choice* choice = &node->pods[index];
    float side = index < 2 ? 1 : -1, untried = side * node->total / node->visits;
    float urge = EXPLORATION * sqrtf(node->visits);
    __m256 scores[LANES / 8], top = _mm256_set1_ps(-INFINITY);
    for (int a = 0; a < LANES; a += 8) {
      scores[a / 8] = (untried + side * at(choice->total + a) + urge * at(choice->prior + a)) / (1 + at(choice->visits + a));
      top = _mm256_max_ps(top, scores[a / 8]);
    }
    top = highest(top);
    int best = 0;
    for (int a = LANES - 8; a >= 0; a -= 8) {
      int equal = _mm256_movemask_ps(_mm256_cmp_ps(scores[a / 8], top, _CMP_EQ_OQ));
      best = equal ? a + __builtin_ctz(equal) : best;
    }
    return best;
  }

  // Down to a new node, and back up with its value.
  float visit(Node* node, int depth) {
    if (node->race.ending || depth == MAX_DEPTH) return node->value;
    if (node->visits == 1) expand(node);
    int moves[4];
    long key = node - nodes;
    for (int k = 0; k < 4; k++) key = key * ACTIONS + (moves[k] = node->race.pods[k].present ? select(node, k) : 0);
    unsigned short& number = child_with(key);
    bool fresh = !number;
    if (fresh) {
      Race* race = &nodes[size].race;
      *race = node->race, nodes[size].key = key, number = size;
      for (int k = 0; k < 4; k++) make_move(&race->pods[k], MOVES[moves[k]][0], MOVES[moves[k]][1], race->max_thrust);
      play_turn(race), survey(race);
      // The next node is far out of the cache, and can be fetched while the network runs.
      for (size_t byte = 0; byte < offsetof(Node, pods); byte += 64) __builtin_prefetch((char*)&nodes[size + 1] + byte, 1);
      evaluate(&nodes[size++]);
    }
    Node* child = &nodes[number];
    float value = fresh ? child->value : visit(child, depth + 1);
    for (int k = 0; k < 4; k++) node->pods[k].visits[moves[k]]++, node->pods[k].total[moves[k]] += value;
    node->visits++, node->total += value;
    return value;
  }

  // Of last turn's tree, keep the branch that came true, if any. A parent always lies before its children.
  void keep_branch(Race* race, Clock* clock) {
    unsigned short places[MAX_NODES] = {};  // where each node has gone, counted from 1
    int root = 1, end = size;
    while (root < end && !(nodes[root].key < JOINT_MOVES && nodes[root].visits > 1 && is_alike(&nodes[root].race, race))) root++;
    memset(children, 0, sizeof children), size = 0;
    for (int old = root; old < end && size < MAX_NODES / 2; old++) {
      long parent = places[nodes[old].key / JOINT_MOVES];
      if (old > root && !parent) continue;
      if (!clock->has_time()) break;
      Node* node = &(nodes[size] = nodes[old]);
      if (parent) child_with(node->key = (parent - 1) * JOINT_MOVES + node->key % JOINT_MOVES) = size;
      places[old] = ++size;
    }
  }

  // Gives our pods their moves, after so many simulated `turns` or when the `clock` runs out. With neither, the policy's.
  void choose(Race* race, int turns, Clock* clock) {
    survey(race), keep_branch(race, clock);
    nodes[0].race = *race;
    if (!size) evaluate(&nodes[size++]), expand(nodes);
    inherited = size;
    for (int k = 0; k < 2; k++) habits[k].expect(race, 2 + k, nodes[0].logits[2 + k]);
    for (int visits = 0; visits < turns && size < MAX_NODES && clock->has_time(); visits++) visit(nodes, 0);
    for (int k = 0; k < 2; k++) {
      Choice* choice = &nodes[0].pods[k];
      int best = 0;
      for (int a = 1; a < ACTIONS; a++)
        if (choice->visits[a] + choice->prior[a] > choice->visits[best] + choice->prior[best]) best = a;
      make_move(&race->pods[k], MOVES[best][0], MOVES[best][1], race->max_thrust);
    }
  }
};
