// THE SEARCH

// A tree of turns. In each node the four pods choose at once, each by PUCT and unaware of the others' choices.
constexpr float EXPLORATION = 0.25, ROOT_EXPLORATION = 0.52, DOUBT = 0.022, OUR_SHARPNESS = 0.29;
constexpr float MATE_CREDIT = 0.45, ENEMY_CREDIT = -0.3, GREED = 5.0;
constexpr int MAX_TURNS = 1 << 15, MAX_NODES = 1 << 13, MAX_DEPTH = 64;
constexpr long JOINT_MOVES = 1L * ACTIONS * ACTIONS * ACTIONS * ACTIONS;

// Most positions are judged once and never seen again, so a position gets a node only on its second visit.
struct Child {
  long key;  // its parent times JOINT_MOVES, plus the moves that led here
  float value;  // for our team
  short node;  // 0 until it has one
  bool judged, ended;
};
struct Choice { float prior[LANES], visits[LANES], total[LANES]; };
struct Node {
  Race race;
  long key;
  int visits;
  float total;
  Choice pods[4];

  // What a move is taken to be worth to a pod's team, before it has been tried.
  SMALL float untried(int index) { return (index < 2 ? 1 : -1) * total / visits - DOUBT; }

  // Part of a value is the other pods' doing: that is how far their moves usually are from the node's mean.
  SMALL void learn(const int* moves, float value) {
    float effects[4];
    for (int k = 0; k < 4; k++) {
      float tries = pods[k].visits[moves[k]];
      effects[k] = race.pods[k].present ? (pods[k].total[moves[k]] - tries * total / visits) / (1 + tries) : 0;
    }
    for (int k = 0; k < 4; k++) {
      pods[k].visits[moves[k]]++;
      pods[k].total[moves[k]] += value - MATE_CREDIT * effects[k ^ 1] - ENEMY_CREDIT * (effects[k ^ 2] + effects[k ^ 3]);
    }
    visits++, total += value;
  }

  // The move that a pod tried most, unless another turned out much better.
  int best(int index) {
    Choice* choice = &pods[index];
    float scores[ACTIONS];
    int found = 0;
    for (int a = 0; a < ACTIONS; a++) {
      float worth = (untried(index) + (index < 2 ? 1 : -1) * choice->total[a]) / (1 + choice->visits[a]);
      scores[a] = logf(choice->visits[a] + choice->prior[a]) + GREED * worth;
      if (scores[a] > scores[found]) found = a;
    }
    return found;
  }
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

// A hash table, by `key`.
struct Children {
  Child slots[2 * MAX_TURNS];
  int size;

  void clear() { memset(slots, 0, sizeof slots), size = 0; }

  Child* with(long key) {
    unsigned long slot = key * 0x9E3779B97F4A7C15ul >> 32;
    while (slots[slot %= 2 * MAX_TURNS].judged && slots[slot].key != key) slot++;
    return &slots[slot];
  }
};

struct Search {
  Agent* agent;
  Habits habits[2];
  Node* nodes = (Node*)malloc(MAX_NODES * sizeof(Node));  // which takes no memory until it is used
  Children children, earlier;
  int size = 0, simulated;

  ~Search() { free(nodes); }

  // Of a surveyed race.
  float judge(Race* race) {
    float margin = lead(race) / LEAD_UNIT, odds = margin, scores[4][LANES];
    if (race->ending) return (1 - MARGIN_SHARE) * 2 * result(race) + MARGIN_SHARE * (margin + result(race) * PRIZE / LEAD_UNIT);
    agent->value.run(race, 2, scores);
    for (int k = 0; k < 4; k++) {
      float side = (k < 2 ? 1 : -1) * race->pods[k].present;
      margin += side * scores[k][0], odds += side * scores[k][1];
    }
    return (1 - MARGIN_SHARE) * (4 / (1 + expf(-odds)) - 2) + MARGIN_SHARE * margin;
  }

  void set_prior(Node* node, int index, const float* logits) {
    float *prior = node->pods[index].prior, seen[WIDEST], own[LANES];
    softmax(logits, index < 2 ? OUR_SHARPNESS : THEIR_SHARPNESS, prior);
    if (index < 2 || habits[index - 2].trust < 0.02f) return;
    see(seen, &node->race, index);
    habits[index - 2].predict(seen, own);
    for (int a = 0; a < LANES; a++) prior[a] += habits[index - 2].trust * (own[a] - prior[a]);
  }

  // Of the moves that come to the same thing, only the likeliest is ever tried.
  void expand(Node* node, long key, float value) {
    float logits[4][LANES];
    agent->policy.run(&node->race, ACTIONS, logits);
    node->key = key, node->visits = 1, node->total = value;
    for (int k = 0; k < 4; k++) {
      Choice* choice = &node->pods[k];
      float closed = k < 2 ? -INFINITY : INFINITY;
      long effects[ACTIONS];
      set_prior(node, k, logits[k]);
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
    float side = index < 2 ? 1 : -1, untried = node->untried(index);
    float urge = (node == nodes ? ROOT_EXPLORATION : EXPLORATION) * sqrtf(node->visits);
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

  void play(Node* node, const int* moves, Race* race) {
    *race = node->race;
    for (int k = 0; k < 4; k++) make_move(&race->pods[k], MOVES[moves[k]][0], MOVES[moves[k]][1], race->max_thrust);
    play_turn(race), survey(race);
  }

  // Down to a new position, and back up with its value.
  float visit(Node* node, int depth) {
    int moves[4];
    long key = node - nodes;
    for (int k = 0; k < 4; k++) key = key * ACTIONS + (moves[k] = node->race.pods[k].present ? select(node, k) : 0);
    Child* child = children.with(key);
    float value = child->value;
    if (!child->judged) {
      Race race;
      play(node, moves, &race);
      *child = {key, value = judge(&race), 0, true, race.ending != 0};
      children.size++, simulated++;
    } else if (!child->ended && depth < MAX_DEPTH) {
      if (!child->node) play(node, moves, &nodes[size].race), expand(&nodes[size], key, value), child->node = size++;
      value = visit(&nodes[child->node], depth + 1);
    }
    node->learn(moves, value);
    return value;
  }

  // Of last turn's tree, keep the branch that came true, if any. A parent always lies before its children.
  void keep_branch(Race* race, Clock* clock) {
    short places[MAX_NODES] = {};  // where each node has gone, counted from 1
    int root = 1, end = size;
    while (root < end && !(nodes[root].key < JOINT_MOVES && is_alike(&nodes[root].race, race))) root++;
    size = 0;
    for (int old = root; old < end && size < MAX_NODES / 2; old++) {
      long parent = places[nodes[old].key / JOINT_MOVES];
      if (old > root && !parent) continue;
      if (!clock->has_time()) break;
      nodes[size] = nodes[old];
      nodes[size].key = (parent - 1) * JOINT_MOVES + nodes[old].key % JOINT_MOVES;
      places[old] = ++size;
    }
    if (size) earlier = children;
    children.clear();
    for (int slot = 0; size && slot < 2 * MAX_TURNS && children.size < MAX_TURNS / 2; slot++) {
      Child child = earlier.slots[slot];
      long parent = places[child.key / JOINT_MOVES];
      if (!child.judged || !parent) continue;
      child.key = (parent - 1) * JOINT_MOVES + child.key % JOINT_MOVES, child.node = py::max(places[child.node] - 1, 0);
      *children.with(child.key) = child, children.size++;
    }
  }

  // Gives our pods their moves, after so many simulated `turns` or when the `clock` runs out. With neither, the policy's.
  void choose(Race* race, int turns, Clock* clock) {
    float logits[4][LANES];
    survey(race), keep_branch(race, clock);
    nodes[0].race = *race, simulated = 0;
    if (!size) expand(&nodes[size++], 0, agent->value.size ? judge(race) : 0);
    agent->policy.run(race, ACTIONS, logits);
    for (int k = 0; k < 2; k++) habits[k].expect(race, 2 + k, logits[2 + k]);
    while (turns-- && size < MAX_NODES && children.size < MAX_TURNS && clock->has_time()) visit(nodes, 0);
    for (int k = 0; k < 2; k++) {
      int best = nodes[0].best(k);
      make_move(&race->pods[k], MOVES[best][0], MOVES[best][1], race->max_thrust);
    }
  }
};
