website:
  sidebar:
    contents:
      - index.ipynb
      - section: The game
        contents:
          - game/05_rules.ipynb
          - game/15_physics.ipynb
          - game/25_observations.ipynb
          - game/30_actions.ipynb
          - game/40_rewards.ipynb
      - section: The networks
        contents:
          - nets/05_layers.ipynb
          - nets/10_policies.ipynb
          - nets/20_mlp.ipynb
          - nets/25_blocks.ipynb
          - nets/40_dual.ipynb
          - nets/30_moe.ipynb
          - nets/35_universal.ipynb
          - nets/45_attention.ipynb
      - section: Learning
        contents:
          - learn/15_ppo.ipynb
          - population/20_curriculum.ipynb
          - population/21_annealing.ipynb
      - section: The population
        contents:
          - population/05_evolution.ipynb
          - nets/48_members.ipynb
          - population/10_ratings.ipynb
          - population/15_league.ipynb
      - section: The bot
        contents:
          - search/10_deep_search.ipynb
          - search/20_position_value.ipynb
          - search/30_tree_search.ipynb
          - bots/25_packing.ipynb
          - bots/38_export.ipynb
      - glossary.ipynb
      - section: Appendices
        contents:
          - section: The package
            contents: [00_front_door.ipynb, 01_plots.ipynb, 02_gym_env.ipynb, 03_pettingzoo_env.ipynb]
          - section: The rest of the game
            contents:
              - game/10_maps.ipynb
              - game/20_protocol.ipynb
              - game/27_foresight.ipynb
              - game/35_scripted.ipynb
          - section: Environments
            contents: envs/*.ipynb
          - section: More on networks
            contents:
              - nets/15_network.ipynb
              - nets/47_inputs.ipynb
              - nets/49_value.ipynb
              - nets/50_agent.ipynb
          - section: The learner
            contents:
              - learn/05_optimiser.ipynb
              - learn/16_thinning.ipynb
              - learn/17_buffer.ipynb
              - learn/20_update.ipynb
              - learn/30_extras.ipynb
              - learn/35_rollout.ipynb
              - learn/37_critic.ipynb
              - learn/38_value_learning.ipynb
              - learn/40_loop.ipynb
              - learn/45_trainers.ipynb
          - section: Kernels
            contents: fast/*.ipynb
          - section: The trainer
            contents:
              - population/22_opponents.ipynb
              - population/25_matchmaking.ipynb
              - population/28_world.ipynb
              - population/29_stretches.ipynb
              - population/30_trials.ipynb
              - population/32_scale.ipynb
              - population/34_schedule.ipynb
              - population/35_agents.ipynb
              - population/36_shares.ipynb
              - population/37_health.ipynb
              - population/40_generation.ipynb
              - population/42_spectator.ipynb
              - population/43_assembly.ipynb
              - population/45_trainer.ipynb
          - section: Runs
            contents: runs/*.ipynb
          - section: More on searching
            contents:
              - search/05_numpy_physics.ipynb
              - search/06_sight.ipynb
              - search/14_self_play.ipynb
              - search/40_simd_physics.ipynb
              - search/45_plan_search.ipynb
              - search/50_yardstick.ipynb
          - section: More on exporting
            contents:
              - bots/20_policy_bot.ipynb
              - bots/22_either_league.ipynb
              - bots/23_own_pod.ipynb
              - bots/26_balancing.ipynb
              - bots/27_compression.ipynb
              - bots/29_checksums.ipynb
              - bots/30_faithfulness.ipynb
              - bots/32_cpp_expressions.ipynb
              - bots/33_translation.ipynb
              - bots/34_contents.ipynb
              - bots/35_bot_source.ipynb
              - bots/36_cpp_source.ipynb
              - bots/37_native.ipynb
              - bots/37_refining.ipynb
              - bots/39_racing_files.ipynb
          - section: Matches
            contents: matches/*.ipynb
          - section: Studies
            contents: studies/*.ipynb
          - section: Predator and prey
            contents: meadow/*.ipynb
          - section: The lab
            contents: lab/*.ipynb
          - section: Commands
            contents: cli/*.ipynb
          - section: Settings
            contents: config/*.ipynb
          - section: Extensions
            contents: extensions/*.ipynb
          - section: The compiler
            contents: compiler/*.ipynb
          - section: Foundations
            contents: core/*.ipynb
          - section: Benchmarks
            contents: benchmarks/*.ipynb
