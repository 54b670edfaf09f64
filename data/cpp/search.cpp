// THE SEARCH

// A tree of turns. In each node the four pods choose at once, each by PUCT and unaware of the others' choices.
constexpr float OUR_EXPLORATION = 0.12, THEIR_EXPLORATION = 0.25, OUR_SHARPNESS = 0.3, THEIR_SHARPNESS = 0.4;
constexpr float MARGIN_SHARE = 0.3;  // the rest is the chance of winning: only that fears the countdown
constexpr int MAX_NODES = 1 << 15, MAX_DEPTH = 64, LANES = (ACTIONS + 7) / 8 * 8;

struct Choice { float prior[LANES], visits[LANES], total[LANES]; };
struct Node {
  Choice pods[4];
  float value, total;  // for our team: the network's, and the sum over all visits
  int visits;
  Race race;
};

double now() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

// A shielded pod has no thrust, and a boost that is spent is only full thrust.
double effect_of(int move, const Pod* pod) {
  double power = MOVES[move][1];
  return power == SHIELD ? SHIELD : pod->shield ? 0 : power == BOOST && !pod->boost_left ? 1 : power;
}

struct Search {
  Agent* agent;
  Habits habits[2];
  Node nodes[MAX_NODES];
  struct { long key; int node; } children[2 * MAX_NODES];  // a hash table, by parent and moves
  int size;

  void set_priors(Node* node, float** seen, float logits[][ACTIONS]) {
    for (int k = 0; k < 4; k++) softmax(logits[k], k < 2 ? OUR_SHARPNESS : THEIR_SHARPNESS, node->pods[k].prior);
    for (int k = 2; k < 4; k++) {
      Habits* other = &habits[k - 2];
      if (node == nodes) other->expect(seen[k], logits[k]);
      if (other->trust < 0.02f) continue;
      float own[ACTIONS], *prior = node->pods[k].prior;
      other->predict(seen[k], own);
      for (int a = 0; a < ACTIONS; a++) prior[a] += other->trust * (own[a] - prior[a]);
    }
  }

  void evaluate(Node* node) {
    Race* race = &node->race;
    survey(race);
    memset(node->pods, 0, sizeof node->pods);
    float margin = lead(race) / LEAD_UNIT, outlook = 2 * result(race);
    if (race->ending) {
      margin += result(race) * PRIZE / LEAD_UNIT;
    } else {
      float teams[2][WIDEST] = {}, *seen[4], logits[4][ACTIONS], ours[32], theirs[32];
      for (int k = 0; k < 4; k++) seen[k] = teams[k / 2] + race->pods[k].role * agent->judge[0].inputs / 2;
      agent->act(race, seen, logits);
      set_priors(node, seen, logits);
      float *both[] = {teams[0], teams[1]}, *scores[] = {ours, theirs};
      agent->score(both, scores);
      outlook = 2 * tanhf((margin + ours[1] - theirs[1]) / 2), margin += ours[0] - theirs[0];
    }
    node->value = node->total = outlook + MARGIN_SHARE * (margin - outlook), node->visits = 1;
  }

  // Of the moves that come to the same thing, only the likeliest is ever tried.
  void close_twins(Node* node, int index) {
    Choice* choice = &node->pods[index];
    const Pod* pod = &node->race.pods[index];
    for (int a = 1; a < ACTIONS; a++)
      for (int b = 0; b < a; b++)
        if (MOVES[a][0] == MOVES[b][0] && effect_of(a, pod) == effect_of(b, pod))
          choice->total[choice->prior[a] > choice->prior[b] ? b : a] = index < 2 ? -INFINITY : INFINITY;
  }

  int select(Node* node, int index) {
    Choice* choice = &node->pods[index];
    float side = index < 2 ? 1 : -1, untried = side * node->total / node->visits, scores[LANES];
    float urge = (index < 2 ? OUR_EXPLORATION : THEIR_EXPLORATION) * sqrtf(node->visits);
    for (int a = 0; a < LANES; a++)
      scores[a] = (untried + side * choice->total[a] + urge * choice->prior[a]) / (1 + choice->visits[a]);
    int best = 0;
    for (int a = 1; a < ACTIONS; a++) best = scores[a] > scores[best] ? a : best;
    return best;
  }

  // Down to a new node, and back up with its value.
  float visit(Node* node, int depth) {
    if (node->race.ending || depth == MAX_DEPTH) return node->value;
    if (node->visits == 1) for (int k = 0; k < 4; k++) close_twins(node, k);
    int moves[4];
    long key = node - nodes + 1;
    for (int k = 0; k < 4; k++) key = key * ACTIONS + (moves[k] = node->race.pods[k].present ? select(node, k) : 0);
    unsigned long slot = key * 0x9E3779B97F4A7C15ul >> 32;
    while (children[slot %= 2 * MAX_NODES].key && children[slot].key != key) slot++;
    bool fresh = !children[slot].key;
    if (fresh) {
      Race* race = &nodes[size].race;
      *race = node->race, children[slot] = {key, size};
      for (int k = 0; k < 4; k++) make_move(&race->pods[k], MOVES[moves[k]][0], MOVES[moves[k]][1], race->max_thrust);
      play_turn(race);
      evaluate(&nodes[size++]);
    }
    Node* child = &nodes[children[slot].node];
    float value = fresh ? child->value : visit(child, depth + 1);
    for (int k = 0; k < 4; k++) node->pods[k].visits[moves[k]]++, node->pods[k].total[moves[k]] += value;
    node->visits++, node->total += value;
    return value;
  }

  // Gives our pods their moves, after so many simulated `turns` or at the `deadline`. With neither, the policy's.
  void choose(Race* race, int turns, double deadline) {
    memset(children, 0, sizeof children);
    nodes[0].race = *race, size = 1;
    evaluate(nodes);
    *race = nodes[0].race;
    for (int visits = 0; visits < py::min(turns, MAX_NODES - 1) && now() < deadline; visits++) visit(nodes, 0);
    for (int k = 0; k < 2; k++) {
      Choice* choice = &nodes[0].pods[k];
      int best = 0;
      for (int a = 1; a < ACTIONS; a++)
        if (choice->visits[a] + choice->prior[a] > choice->visits[best] + choice->prior[best]) best = a;
      make_move(&race->pods[k], MOVES[best][0], MOVES[best][1], race->max_thrust);
    }
  }
};
