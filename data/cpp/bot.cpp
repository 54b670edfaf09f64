// THE RACE

struct Bot {
  Race race, before;
  Search search;
  Clock clock;
  bool moved = false;

  // `reports` has the protocol's six numbers for each pod.
  void hear(const long* reports) {
    for (int k = 0; k < 4; k++, reports += 6) {
      Pod* pod = &race.pods[k];
      pod->x = reports[0], pod->y = reports[1], pod->vx = reports[2], pod->vy = reports[3];
      hear_of(&race, pod, reports[4], reports[5]);
      pod->heading = pod->angle * M_PI / 180, pod->pass_time = pod->pass_turn;
    }
    if (!moved) return;
    if (EITHER_LEAGUE && proves_legend(&before, &race)) race.max_thrust = before.max_thrust = 200;
    int moves[2];
    infer_moves(&before, &race, moves);
    for (int k = 0; k < 2; k++) search.habits[k].learn(moves[k]);
  }

  void move(int turns) {
    search.agent = agent_for(race.max_thrust);
    search.choose(&race, turns, &clock);
    for (int k = 0; k < 2; k++)
      if (AGENTS > 1 && race.turn == 0 && race.pods[k].thrust == BOOST) race.pods[k].thrust = 100;
    if (EITHER_LEAGUE) probe_league(&race);
    before = race, moved = true;
    note_moves(&race);
  }
};

// The site gives no argument. One that is given is how many turns to simulate for each move, in place of the clock.
int main(int count, char** words) {
  int turns = count > 1 && THINKING_SECONDS ? atoi(words[1]) : 0;
  static Bot bot;
  Race* race = &bot.race;
  long laps;
  if (scanf("%ld %ld", &laps, &race->size) != 2) return 1;
  for (int k = 0; k < race->size; k++)
    if (scanf("%lf %lf", &race->checkpoints[k].x, &race->checkpoints[k].y) != 2) return 1;
  start_race(race);
  race->laps = laps, race->max_thrust = MAX_THRUST, race->roles_by_lead = ROLES_BY_LEAD;
  for (long reports[24];;) {
    for (long& number : reports) if (scanf("%ld", &number) != 1) return 0;
    bot.clock.start(turns ? INFINITY : THINKING_SECONDS);
    bot.hear(reports);
    bot.move(turns ? turns : MAX_TURNS);
    for (int k = 0; k < 2; k++) {
      Pod* pod = &race->pods[k];
      printf("%ld %ld ", (long)pod->target_x, (long)pod->target_y);
      if (pod->thrust < 0) puts(pod->thrust == BOOST ? "BOOST" : "SHIELD");
      else printf("%ld\n", pod->thrust);
    }
    fflush(stdout);
  }
}
