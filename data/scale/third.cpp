// Mad Pod Racing bot for the Gold and Legend leagues: its top thrust is 100 until it has seen that it may be 200.
// Trained with Sebulba. Network: mlp. Search: tree.
// It drives as the champion.
// Checksum, by which Sebulba knows an unedited export: c843df1cfe61c390

constexpr double THINKING_SECONDS = 0.055;  // of the 0.075 that a turn may take
constexpr bool EITHER_LEAGUE = true, ROLES_BY_LEAD = false;
constexpr int MAX_THRUST = 100, AGENTS = 1;
constexpr int ACTIONS = 10, SEEN = 96, WIDEST = 192;


#pragma GCC optimize("O3,inline,omit-frame-pointer,no-math-errno,no-trapping-math,fp-contract=off")
#pragma GCC target("avx2")
#include <immintrin.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <chrono>
#define UNROLLED _Pragma("GCC unroll 32")
#define SMALL __attribute__((always_inline)) inline
namespace py {
template <class T> SMALL T min(T a,T b) {return b<a?b:a;}
template <class T> SMALL T max(T a,T b) {return b>a?b:a;}
SMALL long mod(long a,long b) {long r=a%b;return r&&(r^b)<0?r+b:r;}
SMALL double mod(double a,double b) {double r=fabs(a)<b?a:fmod(a,b);return r*b<0?r+b:r;}
SMALL long div(long a,long b) {return (a-mod(a,b))/b;}
SMALL double div(double a,double b) {return rint((a-mod(a,b))/b);}
inline long power(long a,long b) {return b?a*power(a,b-1):1;}
template <class T,int N> struct List {
T at[N];
SMALL T& operator[](long k) {return at[k<0?k+N:k];}
};
template <class T,int N,int M> SMALL List<T,N+M> operator+(List<T,N> a,List<T,M> b) {
List<T,N+M> both;
for (int k=0;k<N+M;k++) both[k]=k<N?a[k]:b[k-N];
return both;
}
template <class T,int N> SMALL int compare(List<T,N> a,List<T,N> b) {
for (int k=0;k<N;k++) if (a[k]!=b[k]) return a[k]<b[k] ? -1:1;
return 0;
}
}
constexpr long BOOST = -1;
constexpr long SHIELD = -2;
constexpr long RUNNER=1;
constexpr long TURN_CAP=500;
constexpr double MAX_TURN=0.3141592653589793;
constexpr double PRIZE=5000.0;
constexpr double LEAD_UNIT=4000.0;
constexpr double MARGIN_SHARE=0.3;
struct Checkpoint {
double x=0.0;double y=0.0;double to_lap_end=0.0;
};
struct Point {
double x=0.0;double y=0.0;
};
struct Pod {
double x=0.0;double y=0.0;double vx=0.0;double vy=0.0;
long angle = -1;long next_checkpoint=1;long present=1;long passed=0;
long pass_turn=0;long shield=0;long boost_left=1;long role=1;
long role_hold=0;double to_go=0.0;double hand=1.0;Point facing;
py::List<Point,3> ahead;double target_x=0.0;double target_y=0.0;long thrust=0;
double heading=0.0;double pass_time=0.0;Point path_start;double path_time=0.0;
double enemy_impulse=0.0;double mate_impulse=0.0;
};
struct Contact {
long first=0;long second=0;double time=0.0;
};
struct Race {
long max_thrust=200;long laps=3;long size=0;double lap_length=0.0;
long turn=0;long ending=0;long winner = -1;long roles_by_lead=0;
long random_state=0;py::List<Checkpoint,8> checkpoints;py::List<Pod,4> pods;py::List<Contact,6> contacts;
};
inline double length(double x,double y) {
return sqrt(x*x+y*y);
}
inline void measure_track(Race* race) {
double distance=0.0;
for (long k=race->size-1;k > -1;k--) {
Checkpoint* here = &race->checkpoints[k];
Checkpoint* after = &race->checkpoints[py::mod(k+1,race->size)];
distance+=length(after->x-here->x,after->y-here->y);
here->to_lap_end=distance;
}
race->lap_length=distance;
race->checkpoints[0].to_lap_end=0.0;
}
constexpr long LAPS=3;
constexpr long RUNNING=0;
constexpr long NOBODY = -1;
constexpr long NO_HEADING = -1;
inline void start_race(Race* race) {
measure_track(race);
race->laps=LAPS;
race->turn=0;
race->ending=RUNNING;
race->winner=NOBODY;
Checkpoint* start = &race->checkpoints[0];
Checkpoint* first = &race->checkpoints[1];
double leg=length(first->x-start->x,first->y-start->y);
double ux=(first->x-start->x)/leg;double uy=(first->y-start->y)/leg;
for (long index=0;index<4;index++) {
Pod* pod = &race->pods[index];
long offset=(500L+1000L*py::div(index,2L))*(1L-2L*py::mod(index,2L));
pod->x=long(floor(start->x+uy*offset+0.5));pod->y=long(floor(start->y-ux*offset+0.5));
pod->vx=0.0;
pod->vy=0.0;
pod->heading=0.0;
pod->angle=NO_HEADING;
pod->next_checkpoint=1;
pod->passed=0;
pod->pass_turn=0;
pod->pass_time=0.0;
pod->shield=0;
pod->boost_left=1;
pod->role=1L-py::mod(index,2L);
pod->role_hold=0;
}
}
constexpr long BOOST_THRUST=650;
constexpr long SHIELD_TURNS=4;
inline long spend(Pod* pod,long max_thrust) {
long thrust=pod->thrust;
if (thrust==BOOST) {
thrust=pod->boost_left?BOOST_THRUST:max_thrust;
pod->boost_left=0;
}
else {
if (thrust==SHIELD) pod->shield=SHIELD_TURNS;
}
return pod->shield>0?0L:thrust;
}
constexpr double pi=3.141592653589793;
inline double _fmod(double x,double modulus) {
if (fabs(x)<modulus) return x;
return x>=0?py::mod(x,modulus) : -py::mod(-x,modulus);
}
inline void steer(Pod* pod,long max_thrust) {
long thrust=spend(pod,max_thrust);
if (pod->target_x==pod->x&&pod->target_y==pod->y) return;
double wanted=atan2(pod->target_y-pod->y,pod->target_x-pod->x);
double turn=_fmod(wanted-pod->heading,2*pi);
turn=_fmod(2*turn,2*pi)-turn;
if (pod->angle==NO_HEADING||fabs(turn)<MAX_TURN) pod->heading=wanted;
else pod->heading+=turn>0?MAX_TURN : -MAX_TURN;
pod->angle=long(floor(py::mod(pod->heading*180/pi,360.0)+0.5));
double x=cos(pod->heading);double y=sin(pod->heading);
double norm=length(x,y);
pod->vx+=x/norm*thrust;
pod->vy+=y/norm*thrust;
}
inline void steer_all(Race* race) {
for (long index=0;index<4;index++) {
if (race->pods[index].present) steer(&race->pods[index],race->max_thrust);
}
}
constexpr double NEVER=2.0;
constexpr double TOUCHING=800.0;
inline double time_to_reach(double x,double y,double vx,double vy,double radius) {
double gap=x*x+y*y-radius*radius;
if (gap<=0) return 0.0;
double approach=x*vx+y*vy;
double speed_squared=vx*vx+vy*vy;
double discriminant=approach*approach-speed_squared*gap;
if (approach>=0||discriminant<=0) return NEVER;
return (-approach-sqrt(discriminant))/speed_squared;
}
inline void _find_contacts(Race* race) {
long k=0;
for (long first=3;first>0;first--) {
for (long second=first-1;second > -1;second--) {
Pod* a = &race->pods[first];
Pod* b = &race->pods[second];
Contact* contact = &race->contacts[k];
contact->first=first;
contact->second=second;
contact->time=NEVER;
if (a->present&&b->present) contact->time=time_to_reach(b->x-a->x,b->y-a->y,b->vx-a->vx,b->vy-a->vy,TOUCHING);
k+=1;
}
}
}
inline long _soonest_contact(Race* race) {
long soonest=0;
for (long k=1;k<6;k++) {
if (race->contacts[k].time<race->contacts[soonest].time) soonest=k;
}
return soonest;
}
inline void _glide(Race* race,double duration) {
for (long index=0;index<4;index++) {
Pod* pod = &race->pods[index];
pod->x+=pod->vx*duration;
pod->y+=pod->vy*duration;
}
}
constexpr double EPSILON=1e-05;
constexpr double MIN_IMPULSE=120.0;
inline double _bounce(Pod* a,Pod* b) {
double distance=length(b->x-a->x,b->y-a->y);
auto held1=distance>0?py::List<double,2>{{(b->x-a->x)/distance,(b->y-a->y)/distance}} : py::List<double,2>{{1.0,0.0}};
double nx=held1[0];
double ny=held1[1];
double lightness_a=a->shield==SHIELD_TURNS?0.1:1.0;
double lightness_b=b->shield==SHIELD_TURNS?0.1:1.0;
double force=(nx*(a->vx-b->vx)+ny*(a->vy-b->vy))/(lightness_a+lightness_b);
double impulse=force+py::max<double>(force,MIN_IMPULSE);
a->vx=a->vx-nx*impulse*lightness_a;a->vy=a->vy-ny*impulse*lightness_a;
b->vx=b->vx+nx*impulse*lightness_b;b->vy=b->vy+ny*impulse*lightness_b;
if (distance<=TOUCHING) {
double push=(TOUCHING-distance)/2+EPSILON;
a->x=a->x-nx*push;a->y=a->y-ny*push;
b->x=b->x+nx*push;b->y=b->y+ny*push;
}
return impulse;
}
constexpr double CHECKPOINT_RADIUS=600.0;
inline double _entry(double x,double y,double dx,double dy) {
double span=dx*dx+dy*dy;
double along=x*dx+y*dy;
double across=x*dy-y*dx;
if (along<0&&across*across==span*CHECKPOINT_RADIUS*CHECKPOINT_RADIUS) return -along/span;
return time_to_reach(x,y,dx,dy,CHECKPOINT_RADIUS);
}
inline void count_pass(Race* race,Pod* pod) {
pod->passed+=1;
pod->pass_turn=race->turn+1;
bool finished=pod->passed==race->laps*race->size;
pod->next_checkpoint=finished?0L:py::mod(pod->passed+1,race->size);
}
inline void _extend_path(Race* race,Pod* pod,double now) {
Checkpoint* goal = &race->checkpoints[pod->next_checkpoint];
Point* start = &pod->path_start;
double entry=_entry(start->x-goal->x,start->y-goal->y,pod->x-start->x,pod->y-start->y);
if (entry<=1&&pod->pass_turn<=race->turn) {
pod->pass_time=race->turn+pod->path_time+entry*(now-pod->path_time);
count_pass(race,pod);
}
start->x=pod->x;
start->y=pod->y;
pod->path_time=now;
}
inline void _collide(Race* race,long first,long second,double now) {
double impulse=_bounce(&race->pods[first],&race->pods[second]);
auto held2=py::List<double,2>{{double(first),double(second)}};
for (long k1_=0;k1_<2;k1_++) {
double index=held2[k1_];
Pod* pod = &race->pods[long(index)];
_extend_path(race,pod,now);
if (py::div(first,2L)==py::div(second,2L)) pod->mate_impulse+=impulse;
else pod->enemy_impulse+=impulse;
}
}
inline void _move(Race* race) {
double now=0.0;
while (true) {
_find_contacts(race);
Contact* contact = &race->contacts[_soonest_contact(race)];
double wait=contact->time;
if (!(now+wait<=1)) {
_glide(race,1-now);
return;
}
_glide(race,wait);
now+=wait;
while (contact->time<=wait+EPSILON) {
_collide(race,contact->first,contact->second,now);
contact->time=NEVER;
contact = &race->contacts[_soonest_contact(race)];
}
}
}
constexpr double FRICTION=0.85;
constexpr long COUNTDOWN=100;
inline bool _is_out(Race* race,long team) {
Pod* a = &race->pods[2L*team];Pod* b = &race->pods[2L*team+1];
return a->present==1&&race->turn-py::max<double>(a->pass_time,b->pass_time)>=COUNTDOWN;
}
constexpr long OUT_OF_TIME=2;
constexpr long FINISH=1;
inline py::List<double,2> _placing(Race* race,Pod* pod) {
if (pod->passed>=race->laps*race->size-1) return py::List<double,2>{{double(pod->passed),-pod->pass_time}};
Checkpoint* goal = &race->checkpoints[pod->next_checkpoint];
return py::List<double,2>{{double(pod->passed),-length(goal->x-pod->x,goal->y-pod->y)}};
}
inline long _best_placed_team(Race* race) {
long best=0;
for (long index=1;index<4;index++) {
if (race->pods[index].present&&py::compare(_placing(race,&race->pods[index]),_placing(race,&race->pods[best]))>0) best=index;
}
return py::div(best,2L);
}
constexpr long CAP=3;
inline void _judge(Race* race) {
bool first_out=_is_out(race,0);bool second_out=_is_out(race,1);
long most_passed=0;
for (long index=0;index<4;index++) most_passed=py::max<long>(most_passed,race->pods[index].passed);
if (first_out||second_out) {
race->ending=OUT_OF_TIME;
race->winner=first_out&&second_out?NOBODY:long(first_out);
}
else {
if (most_passed==race->laps*race->size) {
auto held2=FINISH;auto held3=_best_placed_team(race);
race->ending=held2;race->winner=held3;
}
else {
if (race->turn+1==TURN_CAP) {
auto held4=CAP;auto held5=_best_placed_team(race);
race->ending=held4;race->winner=held5;
}
}
}
}
inline void play_turn(Race* race) {
for (long index=0;index<4;index++) {
Pod* pod = &race->pods[index];
pod->path_start.x=pod->x;pod->path_start.y=pod->y;pod->path_time=0.0;
pod->enemy_impulse=0.0;
pod->mate_impulse=0.0;
}
steer_all(race);
_move(race);
for (long index=0;index<4;index++) {
Pod* pod = &race->pods[index];
if (pod->present) {
auto held3=long(pod->vx*FRICTION);auto held4=long(pod->vy*FRICTION);
pod->vx=held3;pod->vy=held4;
pod->x=long(floor(pod->x+0.5));pod->y=long(floor(pod->y+0.5));
pod->shield=py::max<long>(pod->shield-1,0);
_extend_path(race,pod,1.0);
}
}
_judge(race);
race->turn+=1;
}
inline py::List<double,2> direction(double degrees) {
return py::List<double,2>{{cos(degrees*pi/180),sin(degrees*pi/180)}};
}
inline void _locate(Race* race,Pod* pod) {
for (long k=0;k<3;k++) {
Checkpoint* checkpoint = &race->checkpoints[py::mod(pod->next_checkpoint+k,race->size)];
pod->ahead[k].x=checkpoint->x;pod->ahead[k].y=checkpoint->y;
}
Checkpoint* goal = &race->checkpoints[pod->next_checkpoint];
long laps_after=race->laps-1-py::div(pod->passed,race->size);
double distance=length(goal->x-pod->x,goal->y-pod->y);
pod->to_go=laps_after<0?0.0:distance+goal->to_lap_end+laps_after*race->lap_length;
long degrees=py::mod(pod->angle,360L);
if (pod->angle==NO_HEADING) degrees=long(floor(atan2(goal->y-pod->y,goal->x-pod->x)*180/pi+0.5));
auto held2=direction(degrees);
pod->facing.x=held2[0];
pod->facing.y=held2[1];
}
constexpr long ROLE_LEAD=2000;
constexpr long ROLE_HOLD=10;
inline void _swap_roles_by_lead(Pod* first,Pod* second) {
double blocker_lead=(first->to_go-second->to_go)*(first->role==RUNNER?1L : -1);
first->role_hold=py::max<long>(first->role_hold-1,0);
if (blocker_lead>ROLE_LEAD&&first->role_hold==0) {
auto held1=second->role;auto held2=first->role;auto held3=ROLE_HOLD;
first->role=held1;second->role=held2;first->role_hold=held3;
}
}
constexpr long BLOCKER=0;
inline long leader_of(Race* race,long team) {
Pod* first = &race->pods[2L*team];Pod* second = &race->pods[2L*team+1];
return 2L*team+long(second->present==1&&second->to_go<first->to_go);
}
inline double _bend(Race* race,Pod* pod) {
Checkpoint* behind = &race->checkpoints[py::mod(pod->next_checkpoint+race->size-1,race->size)];
Point* corner = &pod->ahead[0];
Point* after = &pod->ahead[1];
double cross=(corner->x-behind->x)*(after->y-corner->y)-(corner->y-behind->y)*(after->x-corner->x);
return cross>=0?1.0 : -1.0;
}
inline void survey(Race* race) {
for (long index=0;index<4;index++) {
if (race->pods[index].present) _locate(race,&race->pods[index]);
}
for (long team=0;team<2;team++) {
if ((race->roles_by_lead==1||race->roles_by_lead==2L+team)&&race->pods[2L*team+1].present) _swap_roles_by_lead(&race->pods[2L*team],&race->pods[2L*team+1]);
}
for (long index=0;index<4;index++) {
Pod* pod = &race->pods[index];
long watched=pod->role==BLOCKER?leader_of(race,1L-py::div(index,2L)):index;
pod->hand=_bend(race,&race->pods[watched]);
}
}
inline void note_moves(Race* race) {
auto held2=py::List<Pod*,2>{{&race->pods[0],&race->pods[1]}};
for (long k1_=0;k1_<2;k1_++) {
Pod* pod=held2[k1_];
spend(pod,race->max_thrust);
pod->shield=py::max<long>(pod->shield-1,0);
}
race->turn+=1;
}
constexpr long PACE=3;
inline double lead(Race* race) {
Pod* rival = &race->pods[leader_of(race,1)];
double to_go=rival->present?rival->to_go:race->laps*race->lap_length-PACE*race->max_thrust*race->turn;
return to_go-race->pods[leader_of(race,0)].to_go;
}
inline long result(Race* race) {
return race->winner==NOBODY?0L:1L-2L*race->winner;
}
inline void probe_league(Race* race) {
for (long index=0;index<2;index++) {
Pod* pod = &race->pods[index];
if ((pod->thrust==race->max_thrust&&race->max_thrust==100) && !pod->boost_left) pod->thrust=BOOST;
}
}
constexpr long AIM_DISTANCE=100000;
inline void aim(Pod* pod,double turn) {
auto held1=direction(18*turn);
double forward=held1[0];
double sideways=held1[1];
sideways=sideways*pod->hand;
pod->target_x=pod->x+long(floor(AIM_DISTANCE*(forward*pod->facing.x-sideways*pod->facing.y)+0.5));
pod->target_y=pod->y+long(floor(AIM_DISTANCE*(forward*pod->facing.y+sideways*pod->facing.x)+0.5));
}
inline long thrust_for(double power,long max_thrust) {
return power<0?long(power):long(floor(power*max_thrust+0.5));
}
inline void make_move(Pod* pod,double turn,double power,long max_thrust) {
aim(pod,turn);
pod->thrust=thrust_for(power,max_thrust);
}
inline void hear_of(Race* race,Pod* pod,long angle,long next_checkpoint) {
pod->angle=race->turn==0?NO_HEADING:py::mod(angle,360L);
if (next_checkpoint!=pod->next_checkpoint) {
count_pass(race,pod);
pod->pass_turn=race->turn;
}
}
constexpr double POD_RADIUS=400.0;
inline bool proves_legend(Race* before,Race* after) {
bool proof=false;
for (long index=0;index<4;index++) {
Pod* old = &before->pods[index];Pod* new_ = &after->pods[index];
for (long other=0,end2_=index;other<end2_;other++) {
Pod* near = &before->pods[other];
double reach=0.1*(length(near->vx-old->vx,near->vy-old->vy)+2L*BOOST_THRUST);
if (length(near->x-old->x,near->y-old->y)<=2*POD_RADIUS+reach) return false;
}
double x=new_->x-old->x;double y=new_->y-old->y;
if (length(new_->vx/FRICTION-x,new_->vy/FRICTION-y)>=3) return false;
proof=proof||(102<length(x-old->vx,y-old->vy)&&length(x-old->vx,y-old->vy)<202);
}
return proof;
}
#pragma GCC push_options
#pragma GCC optimize("reciprocal-math")
constexpr double SPEED_SCALE=500.0;
inline void _vector(float* out,long at,Pod* me,double x,double y,double scale) {
out[at]=(x*me->facing.x+y*me->facing.y)*scale;
out[at+1]=(y*me->facing.x-x*me->facing.y)*me->hand*scale;
}
constexpr double CLOSE=800.0;
inline double _softsign(double x) {
return x/(1+fabs(x));
}
inline void _describe_self(float* out,Pod* me,Pod* mate,Pod* leader,Pod* trailer,long turn) {
double goal_x=me->ahead[0].x-me->x;double goal_y=me->ahead[0].y-me->y;
double per_goal=1/(sqrt(goal_x*goal_x+goal_y*goal_y)+1);
double leg_x=me->ahead[1].x-me->ahead[0].x;double leg_y=me->ahead[1].y-me->ahead[0].y;
double own_pass=double(me->pass_turn+mate->pass_turn+labs(me->pass_turn-mate->pass_turn))/2;
double enemy_pass=double(leader->pass_turn+trailer->pass_turn+labs(leader->pass_turn-trailer->pass_turn))/2;
out[0]=me->role;
_vector(out,1,me,me->vx,me->vy,1/SPEED_SCALE);
out[3]=sqrt(me->vx*me->vx+me->vy*me->vy)/SPEED_SCALE;
out[4]=(me->vx*goal_x+me->vy*goal_y)*per_goal/SPEED_SCALE;
out[5]=(me->vy*goal_x-me->vx*goal_y)*per_goal*me->hand/SPEED_SCALE;
_vector(out,6,me,leg_x,leg_y,1/(sqrt(leg_x*leg_x+leg_y*leg_y)+1));
double drift_x=goal_x-3*me->vx;double drift_y=goal_y-3*me->vy;
_vector(out,8,me,drift_x,drift_y,1.5/(sqrt(drift_x*drift_x+drift_y*drift_y)+CLOSE));
out[10]=double(me->shield)/3;
out[11]=me->boost_left;
out[12]=2*(turn-own_pass)/COUNTDOWN;
out[13]=2*(turn-enemy_pass)/COUNTDOWN*leader->present;
out[14]=double(turn)/TURN_CAP;
out[15]=2*_softsign(me->to_go/20000)-1;
out[16]=_softsign((leader->to_go-mate->to_go)/10000)*leader->present*mate->present;
}
constexpr long OWN=17;
constexpr double DISTANCE_SCALE=5000.0;
inline void _place(float* out,long at,Pod* me,Point* place,long present) {
double x=place->x-me->x;double y=place->y-me->y;
double distance=sqrt(x*x+y*y);
_vector(out,at,me,x,y,present*1.5/(distance+CLOSE));
out[at+2]=present*3*_softsign(distance/DISTANCE_SCALE)-present;
}
constexpr long MAP=9;
inline void _describe_other(float* out,long at,Pod* me,Pod* other) {
long present=other->present;
double x=other->x-me->x;
double y=other->y-me->y;
double vx=other->vx-me->vx;
double vy=other->vy-me->vy;
double distance=sqrt(x*x+y*y);
double goal_x=other->ahead[0].x-other->x;double goal_y=other->ahead[0].y-other->y;
double to_goal=sqrt(goal_x*goal_x+goal_y*goal_y);
double next_gap=sqrt((x+vx)*(x+vx)+(y+vy)*(y+vy))-CLOSE;
_vector(out,at,me,x,y,present*1.5/(distance+CLOSE));
out[at+2]=present*4*CLOSE/(distance+CLOSE);
_vector(out,at+3,me,vx,vy,present/SPEED_SCALE);
_vector(out,at+5,me,other->facing.x,other->facing.y,present);
out[at+7]=present*(x*vx+y*vy)/(distance+1)/SPEED_SCALE;
out[at+8]=present*(1-_softsign(next_gap/200));
_place(out,at+9,me,&other->ahead[0],present);
_place(out,at+12,me,&other->ahead[1],present);
out[at+15]=present*3*_softsign(to_goal/DISTANCE_SCALE)-present;
double off_its_line=(x*goal_y-y*goal_x)/(to_goal+1);
out[at+16]=present*_softsign(off_its_line/CLOSE)*me->hand;
out[at+17]=present*_softsign((me->to_go-other->to_go)/10000);
}
constexpr long OTHER=18;
inline void describe(float* out,Pod* me,Pod* mate,Pod* leader,Pod* trailer,long turn) {
_describe_self(out,me,mate,leader,trailer,turn);
for (long k=0;k<3;k++) _place(out,OWN+3L*k,me,&me->ahead[k],1);
_describe_other(out,OWN+MAP,me,mate);
_describe_other(out,OWN+MAP+OTHER,me,leader);
_describe_other(out,OWN+MAP+2L*OTHER,me,trailer);
}
inline void observe(float* out,Race* race,long index) {
long leader=leader_of(race,1L-py::div(index,2L));
py::List<Pod,4>* pods = &race->pods;
describe(out,&(*pods)[index],&(*pods)[index^1],&(*pods)[leader],&(*pods)[leader^1],race->turn);
}
inline double league(Race* race,long index) {
return 2-double(race->max_thrust)/100;
}
inline double _above_zero(double x) {
return (x+fabs(x))/2;
}
inline py::List<double,4> approach(double x,double y,double vx,double vy,double radius) {
double per_speed=1/sqrt(vx*vx+vy*vy+1);
double along=_above_zero(-(x*vx+y*vy)*per_speed);
double miss=(x*vy-y*vx)*per_speed;
double depth=sqrt(_above_zero(radius*radius-miss*miss));
double time=_above_zero(along-depth)*per_speed;
return py::List<double,4>{{time,miss,depth/radius,along/(along+50)/(1+time*time/9)}};
}
inline double _due(double time,double depth,double weight) {
return weight*_softsign(8*depth)*(1.5+_softsign(4-4*time));
}
inline py::List<double,4> _contact(Pod* me,Pod* other,double thrust) {
double x=other->x-me->x;
double y=other->y-me->y;
double vx=other->vx-me->vx+thrust*(other->facing.x-me->facing.x);
double vy=other->vy-me->vy+thrust*(other->facing.y-me->facing.y);
auto held1=approach(x,y,vx,vy,TOUCHING);
double time=held1[0];
double miss=held1[1];
double depth=held1[2];
double weight=held1[3];
weight=weight*other->present;
double force = -2*weight*depth*sqrt(vx*vx+vy*vy)/SPEED_SCALE/TOUCHING;
double kick_x=force*(x+vx*time);
double kick_y=force*(y+vy*time);
return py::List<double,4>{{_due(time,depth,weight),3*weight*_softsign(miss/CLOSE)*me->hand,kick_x*me->facing.x+kick_y*me->facing.y,(kick_y*me->facing.x-kick_x*me->facing.y)*me->hand}};
}
inline py::List<double,15> foresee(Pod* me,Pod* mate,Pod* leader,Pod* trailer,double thrust) {
Point* goal = &me->ahead[0];
double vx=me->vx+thrust*me->facing.x;
double vy=me->vy+thrust*me->facing.y;
auto held1=approach(goal->x-me->x,goal->y-me->y,-vx,-vy,CHECKPOINT_RADIUS);
double time=held1[0];
double miss=held1[1];
double depth=held1[2];
double weight=held1[3];
py::List<double,3> own=py::List<double,3>{{_due(time,depth,weight),3*weight*_softsign(miss/CLOSE)*me->hand,double(mate->shield)/3}};
return own+_contact(me,mate,thrust)+_contact(me,leader,thrust)+_contact(me,trailer,thrust);
}
inline py::List<double,15> foresight(Race* race,long index) {
long leader=leader_of(race,1L-py::div(index,2L));
py::List<Pod,4>* pods = &race->pods;
return foresee(&(*pods)[index],&(*pods)[index^1],&(*pods)[leader],&(*pods)[leader^1],race->max_thrust);
}
#pragma GCC pop_options
inline void look(float* seen,Race* race,long index) {observe(seen,race,index);{auto all=league(race,index);for (int k=0;k<1;k++) seen[80+k]=all;} {auto all=foresight(race,index);for (int k=0;k<15;k++) seen[81+k]=all[k];} }
constexpr double MOVES[][2] = {{-1,1},{0,1},{1,1},{-1,0},{0,0},{1,0},{-1,-2},{0,-2},{1,-2},{0,-1}};
constexpr int LANES=(ACTIONS+7)/8*8;
struct Bits {
const char16_t* text;
long at=0;
int take(int count) {
int number=0;
for (int k=0;k<count;k++,at++) number|=((text[at/14]-0x4E00)>>at%14&1)<<k;
return number;
}
int rice(int low) {
int high=0;
while (take(1)) high++;
int folded=high<<low|take(low);
return folded&1 ? -(folded+1)/2:folded/2;
}
};
SMALL __m256 across(__m256 v) {
v+=_mm256_permute2f128_ps(v,v,1),v+=_mm256_permute_ps(v,0x4E);
return v+_mm256_permute_ps(v,0xB1);
}
SMALL __m256 highest(__m256 v) {
v=_mm256_max_ps(v,_mm256_permute2f128_ps(v,v,1)),v=_mm256_max_ps(v,_mm256_permute_ps(v,0x4E));
return _mm256_max_ps(v,_mm256_permute_ps(v,0xB1));
}
SMALL __m256 at(const float* x) {return _mm256_loadu_ps(x);}
struct SetBits {
unsigned short of[256][8] = {};
SetBits() {
for (int bits=0;bits<256;bits++)
for (int k=0,count=0;k<8;k++) if (bits>>k&1) of[bits][count++]=k;
}
} const set_bits;
struct Input {
alignas(32) short pairs[WIDEST/2];
unsigned short busy[WIDEST/2+8];
long count;
float unit;
SMALL void measure(const float* x,long size,bool negative) {
__m256 even = {},odd = {},most = {};
for (long i=0;i<size;i+=16) {
__m256 a=at(x+i)*at(x+i),b=at(x+i+8)*at(x+i+8);
even+=a,odd+=b,most=negative?_mm256_max_ps(most,_mm256_max_ps(a,b)):most;
}
unit=sqrtf(py::max(across(even+odd)[0],negative?4.04f*highest(most)[0]:0)+1e-20f)/255;
}
SMALL void round(const float* x,long size,bool negative) {
const __m256i order=_mm256_setr_epi32(0,4,1,5,2,6,3,7);
auto whole = [x,scale=1/unit](long i) __attribute__((always_inline)) {return _mm256_cvtps_epi32(at(x+i)*scale);};
for (long i=0;i<size;i+=32) {
__m256i a=_mm256_packs_epi32(whole(i),whole(i+8)),b=_mm256_packs_epi32(whole(i+16),whole(i+24));
__m256i bytes=negative?_mm256_packs_epi16(a,b)^_mm256_set1_epi8(-128):_mm256_packus_epi16(a,b);
_mm256_store_si256((__m256i*)(pairs+i/2),_mm256_permutevar8x32_epi32(bytes,order));
}
}
SMALL void list(long size) {
long listed=0;
__m128i first = {};
for (long i=0;i<size/2;i+=8,first=_mm_add_epi16(first,_mm_set1_epi16(8))) {
__m128i idle=_mm_cmpeq_epi16(_mm_load_si128((__m128i*)(pairs+i)),__m128i{});
int bits=255 & ~_mm_movemask_epi8(_mm_packs_epi16(idle,idle));
_mm_storeu_si128((__m128i*)(busy+listed),_mm_add_epi16(first,_mm_loadu_si128((__m128i*)set_bits.of[bits])));
listed+=__builtin_popcount(bits);
}
count=listed;
}
};
template <bool NEGATIVE> void round_all(int count,float x[][WIDEST],long size,Input* inputs) {
for (int k=0;k<count;k++) inputs[k].measure(x[k],size,NEGATIVE);
for (int k=0;k<count;k++) inputs[k].round(x[k],size,NEGATIVE);
for (int k=0;k<count;k++) inputs[k].list(size);
}
struct Layer {
typedef short Sums __attribute__((vector_size(32)));
long pairs,blocks,strip;
__m256i* weights;
Sums* start;
float *steps,*bias;
void read(Bits& bits,int inputs,int outputs,bool negative,float finest) {
pairs=(inputs+15)/16*8,blocks=(outputs+31)/32*2;
strip=blocks%12==0?12:blocks%8==0?8:2;
long size=32*blocks*(pairs+1),wide=16*strip;
weights=(__m256i*)memset(_mm_malloc(size,64),0,size),start=(Sums*)weights+blocks*pairs;
steps=new float[16*blocks](),bias=new float[16*blocks]();
for (int i = -1;i<=inputs;i++)
for (int j=0,low=bits.take(4);j<outputs;j++) {
int number=bits.rice(low);
if (i<0) steps[j]=finest*number;
else if (i==inputs) bias[j]=steps[j]*number;
else {
((signed char*)weights)[2*((j/wide*pairs+i/2)*wide+j%wide)+i%2]=number;
start[j/16][j%16]-=128*negative*number;
}
}
}
template <int N> SMALL void add_up(long first,const Input& x,float* y,float floor) {
Sums sums[N];
UNROLLED for (int k=0;k<N;k++) sums[k]=start[first+k];
const __m256i* rows=weights+first*pairs;
for (long n=0;n<x.count;n++) {
long i=x.busy[n];
const __m256i pair=_mm256_set1_epi16(x.pairs[i]),*row=rows+i*N;
UNROLLED for (int k=0;k<N;k++) sums[k]+=(Sums)_mm256_maddubs_epi16(pair,row[k]);
}
const float unit=x.unit,*own=steps+16*first,*added=bias+16*first;
UNROLLED for (int k=0;k<2*N;k++) {
__m128i half=k%2?_mm256_extracti128_si256((__m256i)sums[k/2],1):_mm256_castsi256_si128((__m256i)sums[k/2]);
__m256 sum=_mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(half))*unit*at(own+8*k)+at(added+8*k);
_mm256_storeu_ps(y+16*first+8*k,_mm256_max_ps(sum,_mm256_set1_ps(floor)));
}
}
void apply(int count,const Input* x,float y[][WIDEST],float floor = -INFINITY) {
for (long first=0;first<blocks;first+=strip)
for (int k=0;k<count;k++)
if (strip==12) add_up<12>(first,x[k],y[k],floor);
else if (strip==8) add_up<8>(first,x[k],y[k],floor);
else add_up<2>(first,x[k],y[k],floor);
}
};
SMALL void see(float* x,Race* race,int index) {
UNROLLED for (int i=0;i<SEEN+16;i+=8) _mm256_storeu_ps(x+i,__m256{});
if (race->pods[index].present) look(x,race,index);
}
struct Network {
Layer layers[9];
int size=0;
void read(Bits& bits,int inputs,int outputs,float finest) {layers[size].read(bits,inputs,outputs,!size,finest),size++;}
void run(Race* race,int count,float outputs[4][LANES]) {
alignas(32) float x[4][WIDEST];
Input inputs[4];
for (int k=0;k<4;k++) see(x[k],race,k);
round_all<true>(4,x,SEEN,inputs);
for (int layer=0;layer<size-1;layer++)
layers[layer].apply(4,inputs,x,0),round_all<false>(4,x,16*layers[layer].blocks,inputs);
layers[size-1].apply(4,inputs,x);
for (int k=0;k<4;k++) memcpy(outputs[k],x[k]+race->pods[k].role*count,sizeof outputs[k]);
}
};
struct Agent {Network policy,value;};

extern const char16_t PACKED[] = u"璙淒熘汸焍婩柹舻瑇勔櫠弖欃膺櫜昸母崑忉吵约疬埇橩斎峉潓匯懏姱義笵纥甤拕倛柢燊汤秌纓守朥癬圚洲您绡悔攢璢抁抗浣臤穛砈夹缳昶簦嶐伂橩把崱愋噡涎妡蟵瘸淳僾癸潎娡俱瀻窆室漭朧玅沃僦癔徟懂咠仟澝襳勐垨娬禦埱睇訡聥狘抦蒝旃憸衰峍孁矕脭穦剔曑挞曳儰呓货狄婃涏帳慼偦墋尹伉挫刌寱冟恇莍娩羶崮笎垹绝蘝枒漺牾璉喔纂膞朂愠豆祈磹袞貧涅莽擓岕垻甇蛉嶛蟸娏諺沧蕥菺寽派峸壟柿薋籙绰觙檿媥瞐詞淋儱苾蓳蘳诺溾秆桷孵柸蕧獖蒆妬厮攞偘虎槟蕩宺硖揚懬萦綀潔禶蔠桘毯瞁猩肜纡嫏僤楫螬萯湹毤累冴趮毅牓渓樢侈玆欍厒玻腾帺侽筡丘狓磈讍室堪舆火劶胗臑吾焆划倇眞渫琠艔嵲晛狹國哯敳峀菄毦剟甭堆娞獸爔萦犙稯楛豙俺礋孃抉璚絗垽猅崮枚滻膏沞槱緾梡愎嚿谰懯傐倂蛸櫽暟柿撃杲肞暡羠糏敔誜跉倦纛蟇伯伛耍伀赕袿炋樈欃犁趪孇螝掩嗢桭怭嚎瞣櫜攕藵涶噥抔脬纛豕搁碘孫叴咐姆恌了佞窊寤愐蜀峮緱櫷燹滕偓溤応瑺佊嚈憩堣晞宨巼瀕掐巊论調荿橿葍瀒湾眱慵硂嘬贠睓扱賩谩侯仁腶苃贬斋征毶帆矱欬抷塀肤楩懨昙蛝淕栉攤吒溴缼舂癛廧滹侊筎瑳舵幹员蝬潚荟榅梃悥瀴硾刻爰豥惽懱葎攅墌祡祋譛寗赉搾懫渆笹巼筤櫘掠寺劽寪橭叧眀淾嘑决墛倍跸磟蔦荤殤槛洅晹媿祆墕跇刻炦訄詃涩蓙糤偛贮烻譏挺睈擰獺疧涤甧恃楽羘謅袇坒璙璊巬礌巋嗿澚戰趏帜圄茐毞蠂贏玑匪跬禙伂畉煁瓢螠启猑停嗾跾繓犑庼癬粛瑦儀娊苩琉枚厱劍澑洈畽耜塢禺卷減瞖矝溽庡艏虀濠缮帆塝磧犮貝憷赎獩尪竉萘實蔂趮臅模訋聧儧訤徯挩愁彊佨膨篌梏搏傥碨桠湪罛梴芍昻槸炆傂傓籈畀仐噠乚癍俶璆搻砒砍挍妔判嶠刿瀠嚅刟克汈幞刬塂九砃恖湂草猊刄幨姰剠切諦諳羪庡褓潼裹扣莒巀栲跱嗿跿凿礀仠桌燄衜苻吱禚嘅剭跸刏坎灨澨剪砏蒲理嘿崞樀匰縐挳侄墯諵蒄歈缲縕謎絰慩倷竣灧剮褏贓谻箑詼抭域堂燼嶜枞蝞窢眂烧咦荇誈赿跿覂煵笿娃桢茳蝤喘弫廰跂刧纙续噵埥徉爪擙璼吸灙朦睚漱傘咽瘅空膷湰觘嘚蠲瀚沀俬忇嶓纲跿枿瞔砳疄嵰簢狡嘿卣胏嗿暝囖梁癉娫畦婡盏吿尰咓瀊痵緓磇甜媚玦纈吗窪皳療帒滫评漐匤挂掂妜楑渽枣虄亂嶧奔劊燢嚳姄薤荁聏渥爐豓豼瘐幠璠喑灨嫳嬉喕啂縚呄呢炕癭荱暐敛様割戲摖澍倥呉账趃懩柂槉峑徳舐贂笰裏劍尨噪娋玛墘荻潿烻嵣耎侸墧偒箉媃吜卉归弈秖两広掋掆堷広彂丮覄簐代癸浇帬联剅臶晾垆墈縉扻煗瘋漈抹甐偕蕉弸媦弮冉丘侲楈渘栵爘乁涄噍囤如烐慱煰绳盘蔢葚艡觅傤畕蚽谪撚烨焰叴欋孤腉艂旗咺栭睺殷嚩紌螺蘖笔嶳說瞢幑悒竱祤娦樨丘悜粁湸讼嗿蟿呷嘳枩傊嶎你蘀橞篤扈煔毐么谤损壙壾疸爆李詊窐漨來訖磊羅慹祒堒萖児曧勣茮艆觏襢劾恉垹揆狔箧奿嘁融碬幢僔蒵喫唧椘攎竏蠉摁怋严琋惈玪彦攔嵠豥跿凿湩嚄嶵繚儠甜僎礊埐稇冑摤喐幏愌蘧怊扗豍应皏縆垤卂尘丸匶繡販曅衊夨珀灊腰椈宊亄蚳薪灭戋朦胡啖嚳搚怖塗庈橇丟跀豏煣趲蔎咑濑膘簷睫塰柪戶囖盖禱笲亾紩烗课薿亷彯矄嬲詡唻吳揕奁彵澍堰婤荜洝罆婛唣孀稫等傪蔴尔姬掜繢焛勰佽礄澰懼婯蒳稰嶼昊綟磵应賶寖蟰沫僫湅煓焗瀉咗措篖菥讥缍誸睚仕榫蔠諭伄绁業熋倁胠佈蒅絅愵淿跸皟撀嫻祊窔趭攍簨蚀搦儱獓掸紜跿旿橤傺褑僁狔朲禡譄漒絰趗猿拺薡截抃痾跾滿楑猗芬瘈翐浺払媔壯壤绑犛哂喡佼毁蕎渺旲噵薰讬殻敍裙涚緵右蠛舘瀑傹奂棓碆扯肪磈熲爴泞莐斋穜糹扈椚睡戀涸熖越贗潿掂澠禕縴梀湐恌撇跽澊拡晡薐攛丧敀礳扐皢濆碾癃擖脩掻簂筘謉汪慣珷佅跞搿掁但豌蕳媤弖绽宏娊瀭褴帺塸擴硙嫋豶名兼淚猡嚖峄刲絁絚澨椹褝寵蝣翳囹臰湝彂襱淿慇蟲抜票蟅勎罙撅娸懆貧傄偍獈吭嘋嘪締孙南琣噦喔蘡薈甎峧貽渓勅貘瞯縃囡搤殷憨矁攐凿擊詉诨擲蠴欷笘羘媨刽橲篯豭叉槤堎坉窍膙崢慪谺跿臿跿替匈璚瘟扝掄娃煣痦揓眗廡準梬拠拊绾囿獃廎萋怨徫綖岑弈羱瀢貌嵂謳氟玂甃噏翍獪巼如睸紁袕趇緗緿臽惦菘槿掣縞呒褵莹跥搩亠賗淣厲縫腊譤甼猪熮侣炋卌宬寏簗攀眩尟瘲乯擁蘍蝟穳癙侭坪刚莗蜞乪諩掭蜨圵繟汻爹嘚瑶夯摘宅漓嗕拞姉拶貂蠸佧訆佁螕筠笹犾击苧趯诿葀欞跻硼膱谈朰厏觹唕凴缏樟婚牯廜礘猩狕珶恃庸愮垣撝獂淑枘璨訰圳芞舶賄脷觾碬眴諹硾蚈抚憏憆抖卮倠喣讅獡焻溓拔譱焀喃婢儆谍誩梳濴冟艠憯攱掀皔趛磺贘絷擀葩蔵旼笨丣渙蕶嫭譖藶儒婢磨剑勲蘢亙琁倦校栧戤兀秱緿偐嚆蔴漸嘠圔奻摀抈搆灞啔匶厷应攍葀贏嘟爰瀱櫑杁稁抁犠蠈瀃丁厦喕拑縕砒茀梈幠療莸炋嚯棧洠剿袺渦磹百塽樓囨禐芎衁溭淡跼墇纅糞戙毗燰瘝挋溘眜跴暳丢剝婑挝恱琎哘恕烴悕摶嘥俓秤梕癨蠫垐萀囹劝噊肨亽皉娖脾漗偌撑袐暾扑憣昗繑廩璃讐桽洤膲撄刖噤末潝匈蛊跿蒓岪戞琕筄滬垀圱缇棲垤艭怨漗疉纃忡戱厊瀘窗拄瘄丝恒樑跼菿塼跉藧赋翸繆湀趈炻脚曦慧崚猪柩詘貿跿巿罉諃莁劕蕣宵繬兙卐翐跿婿翡妲庖撢瑚兡裈祀襂瘱栓葍専庄猋忩笽某擊蒽戤噚溆庿勪譥凣弁缮瘰剭弣琊膀兂啁稠藿杫伂纙蛝漵栯冶虍囯牁偤乩球判禅眴疥繐厈櫁菌盞瑃睂冑聑谫櫂绁漃甓嘠芤渁倖峠眀贀濏争习璇廻瀌涊趄挛圢牊纓亀倄葎昂嘾罄砛苆瑬弩桉仇欩层藒孈跹棐綜巍慛烶爣墆殝忀誤萌跿跿跿藼寴源甂朼脓蔇嘳籢芃桕簶蒳僙嶩稣弼卻搸檓琮憱痰岜灷滐劝呤哠甿耞跳媟痳矡库坃堒蘖琨峻帓棤吣暩橝趘奓傈劆潅芈乑拊伸娬螁潿焴忉窘跿跇橿头嘠濖湐牁乬灙僥檉噆圓繻羂胊乶匙趆访剙峙帅佴裩貒廉趀蟿懿匴卆棐淿剣晙導忑冔弉趂垻衩彆刵汀嬀瞘瑪弉茀溎艋變煲材葇疂幀恣勘窈呠壈跿愗艏娘刨煥犤丬跿崿満囍媬廹椁噔積墨砛訛跿跫瘻蜄犀跒跏跿捐溓帐牒跼莟劜燋偒竰溲碰倄跀翿忿暲謀瘁垙肯眲櫦姳苮氟丌焛窆嘦碤奥濹獍访淿蛓峆乨桤僮偮歌蕘湽腬涘毠菐樌賜跇蟿谠謍對砧螴狩勵趖彰曰蛓僿獤姥衣炜儏泒祰継懭樃泘帎谞舾凳贪垮虽偭跎絿囀跋勿呤虓曓石凄埸惘翡譫淿殒捙他蟸儑磜硩艊眳岂禅稿癦恐帑浮學膆榧訩羝嗨嘎淽跾嚜兄耘怺擷敦跜莑姳倒傍翱渟耇壬跎媯蛘丑矁菎跼跿猞跣蟿籿貆檃趙囝脒冏粖爡吪糿拹猪癁嫶獊湢墀蒎暻爠恔愡剬矬匙粭善胡賲跿耪漚曜匝拚跢懿匎吔皣腪煖圉蠜尤跱跫灏膳焆淾跾咇牴橌涆俼唏蟢嶙虻怘繁灢跿緿媡译纩掱劤抪笫獋倸娜剧叮恪襲嶲战胓絅湆溌贖嗼噄紩仠剴磈砇匬乲昍盪檀璠淢冄謦濌漰矕蜇跱爾煕焈珬貗跿桮淼樌濤嚑濮烂滣欃牴耩跿嗿槃澑耐瘍茭漂徍袲虖祁杗彯杁咳匚怭厞琔趱湯件椕目揂谘跿狿址塱多垢瘴催獯涍燾諠纍諨涏篈溞嬖茸云冞扷伲厗袓跽淿者媏挘穰帯殹凨琋瘛晓徇婲谞缒框偒崣岩傈交喯貒歟蟔欅嵈忢膉裸跿叿檋砸曯侎襶喑痃摘豱瘿婧衎緐疿召串呰寁抠湖穿怢貆栞淺摔跢峛贀絿氓綁橢豔貿榡抲匐甖澁蝺詗堊呱媃蔗澬硒壅薲狉罿幕虍槎倚掴擄琗徾復毞哚腆汝坫垑滲謮貏濉圲帙嫕瘏籡宯楍犸眚脇蒟荤溨圲訮倣蛻糏匘呥倪芴孰湝楴艀腮粞巎楶幪掓裱蟆舋屸胢嶪巹炽擒碨噊獌灨旂幈檚地脡戤嗐焒嬊琀懢傇弊偢仈峀譪剁瀆坋珻偘蘨囑箘褁眘乎蘞皱縉悖埡奼媠刳掾忬剒凌梼跾瞿趠蟿跿虉丷惁蘰朑气下厱蚹渡嘽吉彃皀噀敁渀娽毡噻愺笍周潴虄皊訲壿般丄嘂岂消蚔劤嚆澗瀲嘓芪佂峎滑晈柼厠欈亁痱潂臐丟仑厄艘谟跿抿嗔茑潲唊焭穂泼納攣梐幉秛僬仹蚪攷赼圔峍禲膴猯瀁眰柿咱媑豪粺褢詼贸弄仗秶悖跾跿婿粁葕肂沇螇戄嶩佯滄耂泣淺奫贰跹峨嫮嶷禓督误掝蝾睷祣妺跼壿侒澎矔堗蟁祌臐滩唖俻艨癌璆垠埳耹睈儙咄奅寏塡恿乨噐焩牻粍殱会惖偯毖嘦塎箄期蠶犅恜怠茰別包匠柬蜠渲摎嚟檤憰儲噴眞聄呉菁滉瑸塤烟爁椬埃仉蚛虁媚貖斄峉羇澆嘄徼枋蕘澳戨紕偌羓皾幛皊坏坃蚭刺劓瑕弸砵哰艺坍谺稁姐嵳嘠牧孧幙熍篅傭偿俀幃塃秝瞈展幀琕嘀兒墆訂菘瀾媠儅廢琦瘏晅庉粔佝图缋廟欷葛璐窻膁蚇葡庩毯硢娂跻跳伏撄従赜禷浜癁胗撅禬旾耉沥謝譀跿跿淿杪猪棒堅弖葸植早亊舳池翓跀跿箕己淿胡夣喳溂蛆珿煠蓀篕茟朕珰力圁樈喒艖籑荏喣浣扐朮診蘰臫桯腍娲覣瀩羓倈稉罕焤瓾獴脄屚枇瑏汹媌儳慕掚肄沷兾贛疚芣揮厇淿揷悲喊榑也斗祵菺俽栟詿荺歝厘璟蟀珩繻倘壩賩谤烶絷浙瞡听傸摭欠勯烮燅威磾昡寳堍伸漥爷呐螨坉篸腭呅嬹炏亴覠痺榍珯依炲貈姲瘦耤给虊費痕儔渦倝拏滋苠檠焵汙婓旂境複瞪綫崎媔嫍観藶褷偲枨偱灱抶帅垣囐缌狂盿摃嫣好嬐稙硧糃傫刯璄礠墑樅岏丩跓聜倀痄蓥塊湾爑煛煷狔嚬浓许趿棪碊噜匢历笽豪琬儺昰両珄跃涣叱幆涋槿搟愦藾祢噄胄互炄覹筟噚蘚瓏蜽撩竼孏縪檬垒殀纡憅湈怀嚆朆繎艝诟畿漴呂佘娀源上盌荠睄潪嘚嘌旻孽跃负丿堄溡羌瀐倹匧兎苉蛿胄聊撿漚嘱豱葜吙痿斁忿伣訰溂匈秈來睖倐庐朁苦崟筛壽咠囀対寿厦墓幢澆伍儢唠睈局翔目咎漙藿俺唝挐啉帵棐乄一羺眇猃貫豹砳硨糵彥宣绲縉氖蟳瀏懃淆巰欬圤弉嫶憏睑楮僪婰盁趧胩蔢琕稤曭嬈肸殷缁紽瘊葈膍娟纅捵澖檶虒浇緼旺瓩措澜爵诉誏碓嚮耾崜析刌沴薬罥啱欐妬舞咩跹柪瑽砃祟寑侳疼托嘚豦毯弓斃刹畡勐幩祥剧暁伐縄瀄凃薨礈呀檠澅朤挑弐噅庂且縸崟壌臄怘搀跚刷廁仳庥嘆熞尧睷帾喹哽刦脀倈谂寃仕稃仄焲乂賃枓艿倗誑奬愾洧惸刣縊弔摥串玘亗削蚺柴譂猹憀诪杖愁瀩诐莤禐纙帐娲伃秾潾丈椎傜一嚒乗愬場墅焉渠絶學洂俸枈丌上财刉樄倣溔瀎兢灥眷牎剁燸诟毫掙焝徒亟膜伛塒蓀忾墟漉匐徛茤相斗敄弛新蔗呟乼乖癀仔劼焛孒斿伺荈撤娠瘅欁濃缩嘘痹梻囑焔蘈晤縲繢箿瀐瘢缉犺緿偑谀櫫橱斓屑薋檋硩丆嘈懠濹蛣碳偊旔捁婾粨獠螾谺蝲燰緯跤嘳係犕貐篿嶤刡厄模簐凼趟疇礈藋皒衰擿乥癛劰秀欠払胓趄亟跹婿讋览屫厒耎叴瀠跤嚠儌橙漮跛参煐俈乁呣焃敲剈熛匢趯澉贿爿丸朖胀舟啀杕蛡槰膣跀俗環虔路烿篾楃出豄湯幈皙般嗩砳灢姈傆趜賲旿谟肌蚶杸趗澇滤溉孬徤趀緭尭琣巒突庱跶厰亘揁跼幔惨偔灬噰癠緙楬耖僆耣睉睿槖跄擿肍棺坻繡禾讣初勦伎朎就跑壿列譒珿昀裂仾牓吨犊坿诨譿掿猱皢傄莤秛凧暠忂丶氈滼狎懈诺裪薞游嬜噆琠跃旾盄菩凾缓懋胈藿摯瀢丸趜伇瑁奄濔医讠藸秺剕菣翔新故宝偓涨缴喖糸瞋翷耢蓺悎慫苑气竒嘼趆沔弐媂虲詿犉坸蜿獩繝藱杦啩溮喟偶衡悖揂芊綻眜崆朏壢焙沌姹褶卉趫揈仴泯砥渤撥睲嗗癘剿暘谕琷締样嬁謤跙滯观祌赠岒蠎第婂屁玃猆甀梊後圉呀拀梮濕蜙啦浧蟾琵茨矓多耝剶窄圌繐舧嗄笱态瓈团呦牍篦廌栮侫復疎儤皞堄剐渢螠氦螑玁爸瀑幂訚忲圏毢续愧竵姫庿爙扑戊纉币昰昃嘦蓭繐嫻尡关掍币喺勀屍簷湳儅姈愫緜猷爪琛二礙扨瀩囿跳尘縱赿趷负埿豳呟瘮炅堈朄琬慛皆縇赡跲庿琂跠該趇负瑋痾苂涿切挐漐苠圯繅睐坄跀賃蟶淰虂舯樣贯痳縊了朁朓蚎拫罣濥咊乒褭擹仩跽菚藿兓聾俐硖茣堮仭恗廪肁呀丁呄螾扊丰彺赁跩傃杀竿繿岋搪块弜偅嚓讻睭挥狊唋亿摧賽櫪慢剝溹穜糾爷淕誻茭籣諊窈素粩猜令渤僤悊箰旪膍脂懼徾究晿贬婿尤讯棒膭幭秛吨碠貏緫瘠埝赊积勫恩蛠溝咹懵暡時噀棾债翃簛瓂瀂趫傍沀删瘘侒詡塿丅灨夲伆蘖虜埧庱伲攆媌瘊尅嘈揠畵伋滌瀪譢乃灿戙撿嘑戲犉儍垄觡刄津嘲蚡跿滝尩趄乘匂侧溌誇敀蘒翱忼暑蚢侁皨瘺赅跿县愍蘢瞡墹坠茝趿焓户吅嘺爰炐窹劄侚吙清偐焲濹甘爰俪塠蒥掤曚謄澊一眅唁跄悏溭杧溏咲掟噄濰櫊亐熮斍腍笣羞皣爽虖嗸偯蠎啕譴塊呶徬豽跿巿枨涗剔偣儀蔆斅剪谷峟蟴犤兲呌賰肀誇赿旴帧吗琻觫菅後濘巺滩芫嗾叀碎跾跿箽獊敐灞脪笏啜籚桩縉何仔栀癠箷埒痠犋江極潫撟偭嘠爡吗栉伜樒矌徥囔艥潍稆葕君芾匰禠皖亿讞繿愑漈癌廒苇舫島媁坆撄籸繜暅槑聄赅壿肨莾刕癅燿戦棁茔纸瘈聄旦岀癫埀珿帷眩牚幁氂尀瀠瘷徉硎坩牙嗕儈勈棶贂觧懐糿曄跿巿红猟堎渐燼觼畲塅濼婐爾匀熌蔋足詟跗跿衪弝啰缘虿匲庨捙袜蛿凱跉洠臆勿樆烙含譌囿謪櫂侽乐緱炳沒涥睱搂瘲螯蔸瘘訳起僜彺濔伔場螛咂縢儺琱琂塀菀儌撐峣拂熁趈峪妋繠嗿撈万儶儉塠猃悄搤刌瀐罍嫘赸烿交删戣瘧帒岦籢晐墍琠剠峰欠侂袵毿绗渆禾堥嘦亮榓徛侎撘趙胟纠畫擽垧貤侍紱噃改罚舁嫖蜓恤衊燿潔肒反元瘁豜練炄簐睈謓贿貐嗿泿碻楸莸溮擩浐剢贐猋壚收嘅傆庺諜丱八潨跠俥嵪呥跇囑箚堲移渮怔聄旿收萬跧拸仸毾象跿跽叶煺跨蓿跿纛帳褎讥孕褡貾淿敲烢蟕绌偢愕圤巿簀尔螥竐婌栋犬蚄柝亶昛票跿粭跿嗡位磽威噚跼痯結癖誊烯惡廂者坞娇媣荺现勉悱褁喧怱翿脈卍範栫昌圴跘埕塖跩跫旿莹玟薒跿唏畨淒跽睆侣萂脲苬跿瑿售淾祕牘嘞庂穙尗沤谸劖蠬腬袓倥脮敤磧喩卉蕚紪乒庶咪汇蚬讟嬧倷机粲夁蔣焳冀嫑噥藏炑矖渋怒犭奆謘夼譌溭儀赐唸冁伃跿藲湊捌縕叁乚咑攚燠砆榨跰尷宴罰寏谐裈柀旆率回抐宕碄恑峔板枵肱娯秿疆盈琭墄蘘懔詫臿徔葁螁兄侉跍负儃晍缂貥謳燽叿瀁蟿苊磬幙寤剌淸堨呟烈氂习熚汔幧渢么狴趕苿謕檙煊歀薣卑琭悩跩國匼岄觼蔲縨曯溧蓢槿圮猃厊亞俉旸赟衧糿玥凄簇莂焦蘠芷棖謡滲劉耉貄仆詵咇漤丗床赏搭衾炏嘥匌炨跚垯竐悀俄殑桌峆倱娜瞒癪堩习冱淩跽痿硤櫽虆廜綧丹瑅噐譠跿炯蒊嗣凞恒時襹觿仪稽斛塄忦牉跋爏汝奓剣汨吩袊抂洐虎蟋櫽刘弃劬伈圂疅凾弅厠舢蝱跱睓侠痶刟或凐贀壅艤评恜传庌佒嫙嵾葦窆値寤牕伧跂掟湡蜠嫵倓並誰懿狿縐枵蝸葟跾瞋楴尷嬢跼訞耇乌瀠们杈跺熤枙柵湪溊渂趆淲蚃籡趰媈帄犢庌焂籎椈偈讐譩甪湇尃亲京姼亏乘眔凿翔偕滢敩瘅帀缀胉堀罒貀路庿贍璬滍媱榓傀焋淸灻的赤协憊亂诇啿窉觰资傯嘱觲削跾穣趦漋備琐獀翔採螤緱求螠秿忳訉蛥廳湢昬謩詿懿匁哜抈趔使跧赟烿昨夛璤藁或准娈哾噙丏娳耥囀褢壽硵坴带掾氥丟瀞刑湣窇渧最合孽礁惲苀栗拜箔捿哹跛瞯蒔卒耱同墤嗽柾赏板灊湼眊叠培甓蒩艿纨蒀姤棅倚侢稢琂煿舗敻寸傓毪澁腡忰薧昽蚫紝賃蚢嫉裳碨璘樭豈跑捱芗垨婊繰喌撒梋洛褉丘唸捕譢库傠侟礥媽笂凓簑帥咥忕嘇廝瞺機焰跳珰娆袸訿獤繖桿筣渉岕勎妊厽能牨緿坄勞殄燌蠱洹椮玂熤湴縘稌猫儰偦跿跳硿椚膘妉窟焼伐墫路俧晎崪婏猎圃峫匭廂硏垔痭瞜櫓嬰叆绍跽跿嗿繼埿詉偾襱塜覉摪灿瘲瘒偧呂僂塱羔氙牪禶煽守蛪倘争啼緸咀琗犂琒榻師儡瘘跾巿圻耠淿烯圁攱贾殫刲峌抬誋觅蛌崂莻呒侭孑倫昤皊昸溭丮児呗衺萼猂滹剉昛咔罣叒佃跈谵潱溿萞榬匄謹帍璩潠嚈玢磌吀瘯烳穲凶虊媭嬆己蟢啣缋寗嫍綻唁嘾椿泊蔤綆痞玚婗姶親擘岞豳畲煭淡臮揍幕葫槛瘷硏泜裵菹燜徳賙覥槷泿甕緯嚵掦垁恈認殤怚畃犄悆弲弌呥砓慓蚔枍媜处憓疸墁怆吙諃褱蓎溦澄灌矩樓搢澓嚀眣亞嗒殻羃憗擄脵蘱蘙竜澑礳籤啄玠埴宓櫼岒臶讁垰岛焏稥習蟶跧跳嬟存儵脡繿槂讠懠吜椀柳蛇螮坄晧羓璟湏跈烡读嘢儜搽艒卵廄繒忀諊濶悅续氝檢诚璮庵廼秾勷扭彷蠡賄樰蜨溈呚菹苺凿慄坪姑胨瀧衰慲叙徝斿权蠝墿穤蒂珹訂湉但濾跖跿跿蠯警跣萑歵痦嫑葹燧虬跮跦晏纼撝儍摚泣搎污菳畣谷攄瓌炟耳晟弖囒洼嵓倷婉垿蜏贡悛凒昘劲狃燼研蟱罃蔵煴薓兿俿諿讣嶎盏炤弇湉愕塂瀣茤庰皆癚舚扠杌腫奢彆耜撑賑谟意枢渳灅俔窃唐媁幀橀蕂脬淿跾嫿稌炔摉唌袄计砇偲喭丁漅朠焔跿噁走堿塥捄炀砿蘱烀跄亯嗡呀跾巿剺痡蚒檈癠孨舃跫趃按荩弝嗶燾葤媂笨詯仕巜臼幒芎娳枌縝世牛刺劮媝昆憰尉嗨戒墴胟埽繿赟掚涟珨煿误久嗃埖堋乢又訃搲徲蜙巭蟽琼浳垤獵厮检檲眾弃敩灜繊年嘩珠婗扄怄卓區誊腕薍埦稍誯脞蓫溨充帲漊訩獫牙嗘竵帲藚託彤毣奩穮厷藄貓撉沵菽矣吾貈礣猚貾穣婷簍廙跹培婲梯洍菽炷檨螌詐睆掲姍翹瓧嗃繃區僴譧暄訰弞屝吲梧敄域芃菨蟪詆戂屶芕蚜藈垭羚仸盳敒牺煘洙紾茞舑椘偍咏检啇废嫆垜圼期嵲瑎尒蠕漰楥暃奾漥內帝搒犰礒皙猽琞晳濈粓愰臨諶婈幹圲耼噺訷箥諸狌眑嘣儹挹捀刁有威声碌眲獧噶岙唑広虻峄嫴怸瑋盺嬧圐曷繑今揨廂噉縤碤徨峌湒熊垄亩撏唳熨済昞玾猒升悈略盍苞砀榿堩个唘抜怚瞀畆歡渡毰徏晈暂孒捺誰丂嘆做攌詐穣研癢溢梑坹猠捎圐碈袘减幅爸侺寠婂奍携柕气狦肰聧搚卄葊萳沄谌蠣仁矧筲嚆璓宔慇潹冬癤芆掘冟纰旼泙狀滷晥跦暓湆嚅章芃脜觰脟族噰豿瞇瑒盳諿狿儵娟侔偳晱篾澛晍臁怢莚倄椮潅拭斳忳瘪衫徥玏姷嘱掔溮藁螴孒吰袭俚烨涿瑅佌攈氿卅蓉穹凩碎坜琐畑啱嬘渭秱痦潝徣羬旞者焕正臐熈缚准秾惪蛤榈嗸猚吼学耖樃猬炈焌譚薠捄碀螣劬彑芧蒡籡牼岋諪纄燶氬寖帰豝暾儮扥溔偉坧尜猱巿屾忙溛荺岙箙笽跏筆乴瀡绱翞笘窰跿受樌嫅樵嘼爠犔舒徛組湠吺検監弇愝敆琹偦怀拡猇嬣琓挨卉焱橦煌荑諁绨嫢劣祂啦幂栢纳潼谂瀱讣浧媈栳徍泌腇荜芯荅唥惥剻搩蘾襰炢电恳島窓仓翢溦保舎萇痍廆畔懿茵疌狿冁亣汏积絥腼樱瀆嶐彮帣涸脷澿睻胷负穸嶧嵧誅褿羛撹儍泚汖瓵秃彦缙搾燰玙某瀉评統滓彲乴襡癧崘厍吩棊訧罽蛆秘粡爖咣淁盚欟左碢寈椹沽暬撪硢虎偘葱櫂星蛸箃礑莊蛊炀旝沵觕侌潃煯犫缓従梯喡礒湁臅琣旡砵崠蜸愸劖塉吹櫼欤壀廕狼滁櫁湹債瑄唏艗斺幙峨荾璄褎偄寝蜰峄破敶煟澔瞀徍蝐瀦抒瑡丒樧繆征橲傠胖枃澘潌膇则滠煑帵扬繖仱樀蔰甕咎溯昘囅吳屽唬瀁獅忇聤曳廛嘶枇愺畔尨撙仅婹柊嚉心犧斕圡俸刂崻藆感蟹蛺皮狦梹傍孴襒燐宏徾腙蚈办虝箫冡呬訃缉剾淇殁讲嫻晅傒賳琡杓到蒇哬詡懴興呑英蛩柬槙櫒嬠嫱甶猐涢脸贆塦坱坧痓戲憘枔竢愸漎庫烩瞕俺趞澨瓢岨衣癒羈禎蘛丝璡尳傈蠣犉沷棺膡昙疭岻炊梊橖慨蓳洝襐繲宮儺綵幓翸婺焃瓢跚翻圳栙茏繳暭檊荽缙脩啅艫嶐咘尒搿貹嬭抗戼街峂璐屚妪囩峖熤襞細譠掤啇腏豒嶈皔獣罴蓻烡泅夨愢構歕狣悸檟喔瑂僞喒渓宝蜟湷耱藻徵濔嬹瓴疩嫑菷焋咣晢皲淇衖萮摰翲腲疍煐湷玜籗曚纛痁艬亓姥厴袾澊羒抶措糋丷瓺砵蕮炘砬絙籕眠掳祗劖裥犔廁摀覊奖姷禀抝徨纕农睌纉帓扣救梼浙戓橧蛗埻庤厱溣意晗碹姩覫讗巾搡嬩旎紂蔧筜獝匐攢薼癭絗糾琻蝦唹翋艵簑毤朙玢优晤莉猣墘肶誩笧葉涨犞罒汀悒豱嘘烛瀯賏瓃塘倆暇倣蚈臢噈聵蚟礳寊罂奈悭暐伩懋毘劆圐艞洑掅恉又湶崾峉瞒壨倡皓儥褊禲孀悭誡礩嚉皲夼惢犋挩墊禳塼烸蚵怤蟋猲埬悂庙氥粈茲娴僔犦攩冊篒炘曛儿眉潲嚈傎認椦勊渲塘悂竂样倈耣宠恚嚮吭謊豢媜恻亿瘯囏猃澰短繉伒胥巸暆籾薓必旹厖潢聍澓擤丑徺簼苧廙牘彏瑕嚔咤搉琜缥穑耒匄态畚枕葔粔秅扁琔訴癟甾焟岗澙翐嗮纺蕇巁猤啓怳樫续丬筷祵罯碮囧蔊缣濪僚摁泄坕痯菊俈艢弱臻氎漞岹皈苕矎賂糕婇伟胝粫塆裡崖爏亓荀乧漞漘徉奨諡燀解燾叹椝孨困琇籷襕蜜忸楥坶抭裠忕杌慖聾蝮彤瀸乆穫荂哦乛壻倪碏蔀粪涟翌廖煱惪夎蜝谭蚈翳涿伡僢沑渕砞庂厥潶溑匨憋曉势薂嚗潹跮柱捀螫多諗筁罫掯蟫歡掆羕摹倛搳攱寯浨捷諼芁贾莴稥瀼煕砇染细叮諍嵹昏橠纰裱筞棢幻牑筸琸愉僯砑帾谈叚濽捷肥浐荟楚耊唿蓗您蟻婱囧袿槢裩璫簱棫忡剷腕縃蒹藊虧棔儇謇楡応穎橶樌蓩塈覮诇搚樺詤荾硼柭脌湺唑汑兜觶媭汕翭艒碘祜蟀诇湢玉璪荕褎盅貴橚犲屄櫇塅徱蠐皰氎埮撼螡焙蔮燘忄螞蜘囔坶硿疹摽奟诮茚媓璅怾虫嶠炉欱晠袪纊寑得朎谆誜衰獞埰誇砑剸跥赟徵樜觟囹玲垏赧蛦凅吽妃牊庻汼呺蓊惖礡薏痫揩統浣粼謊虲櫠昽毻嚯晪蓧袐寨茊涵穕椸戺舵兊刟焞穎綖屿稺玶簊磘嗷斎攚撆姿櫿炆袕覍话賄翕磺誇摪姯蔾帵煭稣栾氉濨舯槜秌婺扌翳絋睞裺蟜癵抔帰竧匊穪呚徑謵蔙蓥槕裥絈盨执態湳嶘持籪妚汷剌哭橗聣荖漲疷蕙袁晣濬蝼臡尃扆嚩覒蛥茌尩旔矞熜社儘臰捣扱焽竵燏跑谦揲论汣螬廹帾崆璙捪喏椓瀸岱翪国漺蟆磼崪羞棨格岡缀秥只涐婕槬睎忈莮溚粮硵綑叩灣填蛯橣贊櫯俬璡藕訊竌苀校缈怈壄疃蛸觹垷玤乣祯激婧燲贬赯妨最戮蝜均薳爃晀蘁喃曉帿嫺诗稥瞰腿泫匈粎揜浼涑棂矈艝嵁吪薹戟赺崑絴甥琙旷絬宜喍瞲璢指栵劁癩窱谢趞路芯卑狱趨懋佁稐伞赾曮爁兀緰豖仯湱茉婐瞮堶瀔宯竆徟贔綀趱甝廎煾忊緤噾湩斬滀犣梈殔惐惂筫缾脑扝梚繌箎剑翰莚肷宬瀥瀳焃蜀幟尡棳嗧覣縏癙拦妦帧翔檘规襺暭蟔妰挭竨狰澫櫹牶耱焌毡曆尰帘孻崞崴羃帱喌狊瀱梃蘸翌棠片岱栾籠荫籧忳畀斃褈盇櫪农獢纴緬戱埆囝虱足攣襚吏貱蠈漑犩紐桦豢疨佘諑謈伶窠皊蘰瞎娑伙氭嬱拄嬇撞渇瘜砤耰嘵聜泞嶐絔彮桜肴赐触狢潚榷磄跚燚岳斊塅澌尾撿硯去堑呗粈爹贘偓侺嶨噠昏偖瀛挨苗庒欵倐耎扮粿倨待渄訢卤湢戎伲瀜抠粔式怈喈晒珢爀倥候烿乍褤剣啁敢俕滥僁觽覵漍粀佞漃塙蠖崟朕刁覲刮滹侉藋橍湄仱薽繖壭堬裩媤渣吏甐瞩稯艆姑溪矞琂諳崌哺彄典堀者嫩井狕稻貪瀱嘳倜癘潘唐瘀毖脨岒筜嗘裱礝僗詼憚珤檓傠媒垄袇丘茑紹摫朑唾帊瀿朹嫢土豲僒翸秄蔍甍蠘抐譋翦囥斿誁许啒蝒玚芞仁緆旜吇堛瀎橧秆垠吣蝁罞挣萺苋蒙诉趮豞仅緟裣埓獓擫朇竕愪缚苲傫謱耧潇缃脱弋晑猙囀畠禥葔粹唗犯晈腖磡烂蟱溇礍殯垒氼絰詴毑煟冮旬囄胚椚忯裹塪掩翴燱禟諱燣槩缻傇撽覾茵烵篇紉碆乎禛腠欪谮氻潦吁艩氻墔眿袗扎瞏壺彂揅蓫瘚覾搭孠縃琲跴漖譛袵吳箓搮斖洷潱腷裰袱壺巎懄昈溆弡當猏橸喂璕樌谼蠱脟濆稉熻譊楠椆襃沿櫝粈屺絁救矬櫫暇礐佢謫磯偗穃侙狢睜挖唤冴懈楳汯砩漀欑挭引攉玈撲萎殴緟呹渉塚伬谻贿壇懧塵幈蘧稸窾缸譽戚玬杳卫篺塛溡枇娡丹緖个狦豓劭纙杒玮眬讂觗滨則筨粲塅峇刨忑楀楰纅智舃摫偠惒沊翧砹娹継扑贡疏誎蕗菗諶爔棿底偖侓蟳孤蓥趏吩袡燗疃俬嶕趬犔茇弁棠竓况蛽幉嫷淪纜諂贈懏舂楾亢稟硬奾承凳剋卌嘂桦穄侯盘胋揁巡墤盀跤彯肋癗跪凾暞狒僅煇萨嚈贂囟媘睸礷砣燥俋欫濱火袩荍豿拿亰扜娱懴不惗桫堋蛄臶炫巄窦捸荼袶廐曐蘪榝癊痰稒卛抠碵螐砸胊帨濇虑娒诉臵忱唝依讂砊砣祼裰跷堕煕擀傘趥恚彩儫剖繡絕濎彍罃歿虃倌争剞戈莥罯噙準墉厊纄粣藮溪猜彯蘄劘獆滫暁樚伥劃漑濈暃芶嬒炁喈櫣艤盛帖諟橱莌絲炽賨相翁捵旘疊捣兓瘏棷赀檪毼褹屘萺僇唞姯潀卦蔋硾漣澨樅愄蕟癪揚吞羥菌盥觎裠莊咳啛梏徆獟敯庫譇覕巪悓翅枢滀敐虠禓袁睽櫖敱繗摏翕襮眎裸啫晫敆莀摫罞誓祵牼翅伪宬负爲琳盱窼穽剻焜茅緢树晖庻噋欭篰砸棃跰曢嫼夷蚬磫拟哐芣虳瓢烕屪褁胘嗊嶏符棆糳論曣毀桓巔疤泜傎捈喚序冟湢劮帮确娽橀獹嵏祚羭簃劶纥棵芡觾笉讙督梶捨掳匣曈摶絋扥同爺故犫枀侅竹賬睨搎盀剖覑就誧欪揬恨曐滩婷粎嶀艧窟燖科廈灙侏宍蕀永欌犿墺嶜摹永搪歟昝湭吹荳扱忕呴縧崲抟惨弣箚口蛟矍凖篏碖查虔嵩灱燙夸蔻塣孴茴涊儀墎簃炆赜啽涹簩舔唑蟩営觧斷穉枹撣宣绳洛繸熁忊啼审崟衏岚膏則烂学糬蘙権呉砳卫僘叏壖糯旐淜攌峓貝獽珼謋欸椝豣栂毇慷晙痔愀憙窍柔硝儞潴棗浴糨申俛耊讷瞃覝竕啖謫貨哥曂圎俳罣蕷翕緬哒睐袈甗攃蒍洼覜磣帶粔詷詪傸捀繽祜囩瀒挥哑胗胕嵔懀押脟県肻浵评吗沏榅簝該樁擙减功沅紅撯睸彾傥觻趫疃賆訵趟棡氭搸痣嚟呓嚥策羻罞碹翸昕峴燱低譜溥觕赾喚攥嵝唎稁弞螨摒夺挱敪萇綊偖氘掘籘绦藺崟跾緷绦枃唨羃祃渎谧簱臤罈刏亡贚猪囇槉牢众街跱媆九跲巏絔倥栞侈庴砘侞懊囏刂硍耖滥圚仄嗆构匉猥老徊緽肠窒墾堉倰析咉渨瘦偃敱卲傔蒜垻椡暲篤畑嘣蔩绗燈誩柳帆氀摁撠橸喒旷嬯蠃趰罕度杈璘瞸后旑封垼嚓炼劣秃摱薽堲娢畻候潽炈刀滧橂缍箙倫芠啀画歽罙腆娱訔秉竟衜眏箓嘀柧癜賏婻楓讑冪忦孜疄螕纉櫗莌卺婩荕萫柔曠婊小篼峭戗濱罯嘚悘煞莴敱嗪瓇唖猎噢爺橋莜缒抇肩祘徝捤確覑情蝹紉弧禗蒲覀設怣咰謝笓搸茮孶噿槑穦窄忲忨壐茩貶儚亴譤彅纀販坒岝療撻諃籍壀趎覙豘施蚮覀蒁熽燕肍漍燈加愊癖異艳撣肙垞孓籜粋缌礪扅晰攱胥澈壪童蝀穄窝叄媝幸糨澝抽剎厅籉扢塑獙樷壅譝丰賥屿曖趏槮玴緶剽忕胨瓨蚆庴笤溁圢庨奁巏跍毺澰尥湾焻惙悵徐粔徿栎疻儱呡竞巎婠咘蒱凟櫙淎论玨嗤帠獼梂捗燽恇床悬罈灭扱嶓漄犁歚趇舗帘眡堚员袜園嘝盅崃秆宛漙蟵穏賾咊絠已呾娉暶楇皌磏擿玊菆蘅縣熏緺粄猎煘祈糿摥咾汇婩师尭崧劓慗煐蜩殆仂婀虃柉訍縯挤潎穡簐币稢厱洐坶盁圴榆瓔焓网簪剋敐蝀栎等啾濊剧瓊炃岺思侢峓檞觭昤燀幪剩者孹廐貇讛蘈蛀扡于奚羘觠租诫肖挱垧櫟睉纱偀傔皐襪昡嶵昡痯覝佒嫆檐乢滷圄汑曋渰禊筰攠稱万勄挢籀碓嘚窳嵥嫃砒儖捇磮堙曣爩赍痕濡彄殸觿谳殛壙墅跤賂溝吵二瑑岈群敿枙仡羐搱榒殗舂瓞喦甾縌簸犗垹嚎烹资枿潉噱熺垡激丫纮潀喧序礂誵稲偢腩暤蟭掲椀娤殯贌屻蘤芺厔脲倰灓猐纮筈璫楳繈棾焒螔氰啠脎倏弈猷缴戆瑥欑惕埼瘱攱蠣慈癆劍暞拭倰倒妇唐帲丧望恠廢炀璴猠幣舄竫斄绣畅脻戱悈椅檻梘壆唎譣嫟弆仁綯夀亡渁圡捑渃儝痌碱篫晪臦睑姱搓校煩堷蝔呜伮搎蘵菵剱囨炢嫨諽褀催瘁兀崮刐喟氨婃僂扁皜峖甑秨磕噀豨叇倇槔战偙匲贕庎憤蓦荨訕梂婕甚莏勊撀嗗蟠俸姡喋樋曶旕熖艂乞缀斑赊柾咸栝彳筳豖洜賦珝焋痞裗疹縑覷牸炶覨噦睕侇豟剀嵡燖純楪簜礬愕乥樠媡娅珛攬誜翣倜繷穸嗡諣磡舽菫猩朥炌糖愆竼茰盢玂薩氿跊尹揞絍婰摇糍蛺棫煬脪渚屦縷粏貏襱伲梩幦笹沈聱種探艤墭彿椲炡梁哺梪箜材到佲曅墜睃貒賴挛嬋敇媫趰穬刯舃琺亇覣譫墰粸嗦萳丱牆羅沼術怑痟慓縌扬欈卧埜谘粿猄杅咄熇纆廹設挒棈瀾穱外渭潪帠弓扽渒弱缜諀窺棐塖葶战碭嘚灅傠碊则狃湔唪砕艙覔唗襙岉佄嫌汗嘆甑茑墕濞得卉佝庩律犕剘聭售戙稨睞熭球莩痡琐廅傂刅戺吱淜跿儥琴焄荦滏琳狘匙瘸丈弘瘋彉仛昁佤暆舃瘻舓塖珁癄溌冑柣妐偐瑂摐傫跨灋涰澤曨俀条與俑砠同縉指嚐廵偂惉帄淆緿疯剤崤掁厘褈譶胿圼噡瀢攐港揿嬁倔臀哹蛠裗硋蚤賿烦圪捾嘼両墎栃氿詔幦媡抡倂殔噭贐穭拶亪萊會晘舶杀孤察姄么候善璑僫擓殫前翜瘀搲菎擠劊匂胐戗漏曔玔烮枟翍抃猴燢碰橤徬翂稡硪婢憚唽試焻仒癄曱耱云岾摪俱磀汘斠翏曄吒候妴岄咿蚢燷炗叐侠笍糯秐崇翁廕茑听埌稣美曣澆杰椄埴嚁机炞尤扭揕曄稽刖礐枆弙縿津婇膦淡嶔栰糲毂椛螥佦漭熽泳蝌瘪禟懢孬尻浪彝撮樌瓙擥冑湆坎襯萮幜缀志佐噊绂眚蕉娜罄芐湿琀粴戄婢嘭弆写割矕杶呇焂耏蚬励媸劦檀慅煎夔堥湔煎桊匂摋产扡篊瑄扣觗翼旽睥藁绗縹但乣皬污槪婈翂苴砘曢串艊氧缵獀紅彖噅刨繆娃緰讱祎柂疮亲庎茄攚詭杫剋儊潀娨滘劇嗑护趄櫡卆匪乗塪痏堵筞泯渏嶂癮屚侱恟莿揌懡狢諸狿燻唿噼嚇盾杊裔娈乶杫綉跮沦蓿喖聇瀿礠牚负兓豄垞盃徏娨茳詟詿巇戡稱栂書潱哌壃伬老跣綪戓瞥趗婟去壅赿砻膈撼暥徫摄幽勭固剝檸扌師渞煵劽巇謊肽呹翣挧溔綖玎脑虅蔴土羔斗枝盕洫狼噕犆袥獝嗾蛇潙綢嫖焸肶覉縥汇簮渶啕娍彐蒡級觚尐荸誟螐裹療廸袧挮谋衃徜訂蟰噁枇窺琑豥椞噎編狜栠拪炃瘰矇薱垑亰穎諪矰梍灋绌菊矦罓褊谧嘬袪舵恘傏翛蕫綔水堿砨抆牷胑巇礸廪嶲挒跳养棴珄矅耼洹趈剷帟玽翾淳蝦庲毽珵蚎常槌朳推萾翝趟戏诂洒吼谀嶟唻捷譐裺硚褠憣藅襱淼浟眪蔟犜冀卥亨丠徴哈嗳單丳澳已娋禄诰挨庹舘睡痆杙惐橴戙洙哯倾臲猟宕譵蟋劣揙赾亢紞焅弞処虙汾侩礀袈槵弅焝儖簑蒒嗿諣禉襫蚒夑叁繽地憄炬幤琌謺嬗嘖蟣丟傞耨督衇緂觊岞烻倾壅聶説蔁傛媍佞弇絨倜引蜺圆炳娘佚聤荢瓍稄噔穀羮枨厮娤夶杈源直覐俰翰槩煇琹嗃炂仺跺贿儨串笸呉澵簥樰艰毇苈砪婘儿硥悸差蟖謕戣墖嫅篇楺章歊濸呺洌墊莮巴棪思憣樣伯垄抩天柬炩憁粟蘥砚穴憷渥瀲礽莀揳枸婄嗀檳扩筅忄捴澁琠夊刑菪崝伒曬誈彜渡嘁儅沱牁吱吲惦菒伕犒磸挏珛捸跂蟛瑏蕟眜耭灆猦貌恹緜吠堝扚圕溢伐紐嗊廏挹匴抵呌瘷僒嘑剘壹氭沜丁貄澘旝测嬌焢婣噓剼詣煌濜矆咕喞調窉竧伔琈讉犫壢冄秔団墰祟咧蘭牨伡巭脮趸娋盾林佄垕璔漢竮棳熪尫资牺昀蘩罀峮敳裔女蝖繇垊犵枺噧梜稈瞦涥房婝撷袮熕訳焝穡蘪灰凣聠曤亴埻缋探蠜椮註翐敓乪搀噾抩烈吼捨唿友祇莬篕乇代減拥瀏姯沎崜赦廇蚞栐妁冷玍籆兠笲礫久捇獻狇矕稛憖啄趏幹碡掯跔觧践跳吳磒環栻界燔徭幸庄處妉姞瀿春湌倨艆崪啋害欏怂俻蕜就樥藑癯凧巪枻嵏蠟蟣蓘氈劊粔蜗咚崭籗燩汭琨癈竛葃垳聪暞禬仠勧貏茤揘呶絷砹虔俌嗗綫絲埦悙嘎懔斅蛰啱莜狙訝玝蚊胔蔜婄夦因豆玈蠆嗉伟歹喵倸梊謑庞盠六眭濥嫾沃琢趂恳曉樼润账捴豿愬紕洆豦氿痀褟超蕡洜吡膹柎蝊耿蒖谤諼賘矒媘脬睨孠崘挔胁繒砠临痲譾崸梁廩僐濄澺惸摋浑乼系唡壣羡圸唹薽礄灀卣祭臕袽皪碗凈悯翇娸堇糩茈朳擊庴妯琫炱坫學藈氮杪梥琣蜏蠂幏聙痉諯蛁绨禽攀碊诧玩瀻棻絝穸篊傸蝪谞繵投峂礯碫剣蠣夀佈端汓歵唠忹裠菒柳呄徏諨觬熷櫌浩缘裸剌橺点儉榱肔勳奛峍伜觞恲誯粉瀨煜讬俹覃畨擨氋謑尋蛐敜哼然燚蝋引恝臁扣夯煍簥快喰睽兜媎缔謃喧蛌路燻曘癴惃橑菾糯倽蟄蠅譿脋俴贔緵櫃偔窆议緷裿浫灆謎衞竤翱匼憚蘌読祐櫹捙慊袥勤墡纵桟獿暏糌曢深燏涻唍捬墇坦啪倜摢乣褙囱豎蛰彝剼跆恚堊縠细赜貼覎劑徕褠瓛牤秜屖敗茥弚敽爗扉緯袾臎损墩梷嵟桼粘夡蒽舠禵跿湔襝蝠绷杛棷殇聞妼婸疹客刢殿悌噅嘢傃囁犊抈嵼渶桰眬琢澋搂櫁喒稥昖堃绉礒募綯吀猩苙棠崭挘荝朼嘈旨蜒歃蟳禳攖礘琲煙底萆玩硦匡腁奃挍手蝿凒傉庬稀戵噡欇杚娢昙幠哙渡虊睲芚亂袭杢謺耐牀熤墤燐紅岢碆伭赏聒先謀壿嫇攠焬秈挮犇埩碔撰肣拰异澢巊螁梺愠廪帀万弍緔洞猀砂螀儧怑蚦沖寎巎烋埑忪煇巤聾澐瑸趖揽渘呩毅崈稬嶎敤紤蚪爁妄豃眐摕庅夨偉淽潷勑偕甠敃匡爙倁庴昂奏兊栴眆擖暱掺萜挃纓炱欳膃縻卵妲缎罋繃褿橴娉牖桕蝆叾結岲痆冃唼侥樄扴蕪皀蝇犎瘁坔猕准氓刖懫兒簍犐灩嘅誕呐煫艀剃洣滲溣彪狑濃沜摲尺簴熕枋帵傕岾涍匬仁暹毕宎犪单昰栂冦棧蘝般箆苷縉槂殮喤炃暎僱塉肇漴婪禆苝孽蟂櫠卆爏嗃舫璺洢畠塿婹縰泻秴撪缡芕欫檂岍橱磽翠岋粜牳緳撮诡喩篫藆毟瘛給啾蛒亲攧淭磽懳湉引凍滔侙渫傰利呒摧勂崼篇儥聄严菽槟膺衬赛膮睿扫晗檊撵乒秐禮揃熲殅虇憨忟皏悮籕惍謢榀菵譋瞠呶蠳夗竔坡籏杗栶孔秆朞剚糂狴梕硟廀蟄癫蔿芭哌牀曥裴濂掞潺伭乻港啱歚茐忐扃惓泀暲箄溗庈欈菴滴硰蕓彟窹皽漼諫啺吐斎庪猉淄猕呶碚瑄脹荬澝爚瓗埒洯襊奆滝濈猌慁吻兕栁诉焆彸晊橝砂琊娽壼俨慩昋溆侬嬣貰弗簆膏蛥暦桤吳萦譭捿牅粉玶睖虧啥听卟婫岾贊旺罠娉榓谫跺淦亁嵹伊裰紂嘺疪朤濐礐櫤带硤翯膓琹漎虞丘狪亡掊實緀刺嘊屩嚭烴态蚉基觱捲彀痎繱薸劆廀梓募畉刵瀁蟱磫緰赾摇盪賅涯暡田生讬扙囤湔俙猣觴漸彪怀縒狈痜螓俘扎屩呣幸摚丁有偙杻蘉厱烈絧窈灣枮焹戈臷癴困乻芜窡唘煁凱哠繋搬皤捂洖舂嘌摠眖奘諩却栞犄喠佡埠竏类嚣褷帐礤漻卣舕耈圶孶藶繁厕晱傁眙寎嚘枋胯洣從搪栣瑤涍攬牦路袄嘿曼碈勫蓼俿瘒榸啁组獪椣哊劣堇儣乴梶蚼磲揬盷藔嶘柃腺猉硟穨搘懓穲梘亴育勋莃抂滾糡弄脄咐謣弋睚藸漞瑢挠揁漞癉翡無昌却拀根膄曠曖匱倨褩肤堜瓁儕刪燱曪娹豠枲溢偮螤淹檰癚蚅潴涁庭忆焉徱墠磜蛰媣睡莔买峕擏擪豒耼埌墲煒秽丗柡砧枃孝簊擭澩少戜匥殰徎荷籋烬沆护穭墰左嗾缗夆為億瞅犣赜跳贳夼莈衕襬熓帕榞栱詗覺棭蟢泧炍挃翀蝵趇贿矯蜃繓薾缽涗赽凌狝羊璆尸綈猕蝷艌朜剼恡櫲產諄峰螟瑼跳趑虷徛柸枆桯偒屬如崧谏矤嚆媟褎穡東焃吝冮沲绸儏衲摓捅畉帚弆湤攀倶厀樓恠皘曤纂檘抷吣圙抃猈嚠充桑虑侘愕榢秃亨嚕暳璆笲噹琤习灬繀螕嶋泍昐火蒚瘼蘔帀訯昋煬稏啂胢挕腥盉夆猨縤枑温嫄煗瀐漚窙眿嚲簢啞猅璤构唡蛣蘑缆斖彑緬乲腚易栋獄堕蟑甝幬宁幂婺崂中沼箓戄熄宴蚉癆烺叵湡呙當列瘈皈溷耼堖萈犲绌珝噹桃嵱彎旋弣葔権袠电廖蓗籜剖扵卨渣懺芝抚橿昜斠訤秕捏莅瞿犑呟芮縤焩敐捖孆儎嗵戼敌嘈岔潎虬欣栄奣嚷沏上庂帞幡摓圉琰叫圖瞲寝凍偢昂苢歇萳垜瑆悉甒喕塯忚憆牮蟡維剶栉牔擈摋幯喳碚乆掄吤伋熨贌琄狙糁祔待七懁當嫇翁倚羅侠屛珜孈爠賙沿猟拍仳秧習樧杰娦謝熷啜潱炩拱融尼妮煄攰壣殢泆泾湡刁弝聿毊跢眞慝睘檆昌烇亐穢曌滔墠吟揣亨噀唅抨嗀悋熐煊舆嵠彚楍繶舀娕侓吇茑機樤蔅袱蛯刟嫵床仔禢莕苾二秄窣菧谄嫌节栜炰炗丞晇塄罧嘓窣蠱帥寴蔣穖紛噢単衉睴溤偍譄刱咠渥删修瞎羑瓆攰硩戁症娙砪塈狯贀混翙蛵烄嚰屧譞瀎萚袔膨嫬劄珣廆偐幠寲藁觚諹痧撄蜀漲帳氐繅勻盼蘱壘泠哗俪砚澁蘲廱椒儆斋因戣憣墦瑧悌後徉倛糩檖瀍群栤癖澉攨櫀捺眛尘帇褃汚虗昬贑緺偛努沩怣簦蠤噦棲猤瞠宾紴哆赎戾瀇瀰廁貌癟匁奣漀縈乲趾樕繠翄襇抪熐廰温和宵備紛睶衝蘣归諰東貔诵蘷緷欜抣圜毢棠狍蔠枈硲昃椻秜耤礂癨渕后倿譾儕社娑理侘浭嘡瓠蠞砒塢朎堊溒橔祗嘤芑偩慸浟摏十度妫怣冰觥忉傺貿膯羇疞岄栢熼应荵疕徑煊瘺砗礩伡觸僷瘝诐媎棠硚憥籟旛蚭瘼畳帒撧佊竉脴产丑亲檑汾彽吔僽礣娕灣豅犅蝺涌襅朞沠貛睪歽傹瞹牾仗硆嶟蕓煞奎斳培犎稆墀献晃干瓬們硊呙窔蕘俧拗儕茙掁僠冢梥箁慾啂彁蛌窒箶葪丵丫啴燸儑堔菎捽牣撏朧苕扺殙仵徯卢摩尽浗珕唵篏爴圑磰趾螌儃疧臑蕡绗垠紾纬畆投煜散识卥渙唫瓄社爼缝撪烡嘎瘊殄恖挹脨衸粛固皣沷磈聺姻簜媎埔揄諮琱讎泴蘿緰賡痗琏媛哘筕剈墺秭咑瘥傑獬殯忆箂淟毉穊梆均忀晉玭澖證荱旬覌葰彠皾帯扆氢場茬涍卶禷潂煘牎牾啑牁些吐槾谳肿毟幅蚴贪筒屩艽盋眈徭灻曥衰訶捫胊趕蔵磯蛘诘礩簆睄璑砖痿唟譧恞旵炿描槼凖蒬呏崂袷甬澋跾珧睯慦庍盆肗謊帝擇叆绽膹掻矪僊刊米浿它廃傻褊壁嬵昳柕樒堝塄冯椸蛧粥觾誚羏蒏灱箔壭嫴喃礟矍喧巿燿団儲痢穿蠯蕿篃茫殱菋墢姾扂槝磙嘞时掌桏繂畊晱寝橪婷羬紃庿搕籣捛圬蕖櫻煳蛶滪澌窑楆嶾掻穽唸焏滔诡娛勎堿欥恨徛璼螱獺簳艿杈洗慀傣優唪婲蚜壼忪硸蘀期坰禐莙瑶漫岛囶亵蓊讇砓讝澑卅荕仳嗄瑓裧娸奿巩摠檖湰庢烕娱煃玙恗活插瘓員旃蒪盕尴掯菉蔑幮识渮树纖臊蔯禙曠繧腱肵罣羙犔橴洦熐榔砱崌岒汔蝚墪峙炒炈縹啞拰奄涃掝腊義伥熓凬儁艎澡檸嗰桿焸芘橀燓艴坕牊羑癛圑瘑蠓碮荚沓瞘啊瓳屹燮昜令瞰疄弞崲缸溳焻蕡剄抣烞泝掁羓崚呋萱臱咧橪揁蜦洡琤褁坕患榄抱瞬蕲諏跹媬属詣壓碦歙皕瑴础蟿嗿忋濊栌蝕吨夋譆翣愇亨洕盾蛀檊砼倚啼榪樺畤腊葁般蒆琟燮泸奛捕墈藔夛揃櫓婬瓠缪癆伢娝僄挼慦葘炨姀禷猅跿巿悚堁掅模昑捨俜褴膂澍跏襚敺磛櫲缨垨趥怤築汨啌團澉湅朱圢僞綅殀碫契煚财戼莙廳卥墡瓬瘱弗秇祹肎北嶇壶怵慉搬奣唖糮纏坣兊叒応诃碈皋徔枍認卢繾燖棏矎崸巙粂湻咅梂蓀庪脞焑冀吢璞猔掚樋婈氅姀謇幇剄繥彞聈獓怱繚庬佉捓愖塅唪筪漺紉勑摂坬伔牡沖男備菑玥蒥蛚潻夰粟嚲刈傴縷悝诈射噽盻囼癡嫽聓犞臘笴垰膶刾嚨柂磦務昅瘛和斿绳礥詧嬄嚟皋啺氘贚跿跿觿嬝构赿殯媽赟跽嫿珕豾傟蔆怰岬蕨禾嬺稡吝她特嗏究壃傂澥盃红壀刢壖彂溳牳澤卺烍墊缘嶾娢戸砠礱惼揷枅淄莿仈佼場证詻殓植舏熠捇撀咲傓殩丞焂儃勭篂硃何蚑崱僃巷交尶捥枈字窄碲禆耘剸埔认榲樅焝觔眰犗禦舳瀎忝柔幅莎腁淞蘕垘覷卄怲满徉桛婄藬缵伱瘸旑撲珂蝪發哕巌瀤彸摉皅磅徨昆谂卵傦嶈丵調攚暳池沤川绀築薕垪茌緾嬓參液爌檨蛎漉漸佘欤崟蛏砣緊芟倈倈墨図堥剗氟瀼耢朖恼庍扊廙禞粢裿夔滦檑撚塟杦要博勖媛棰檃訁螃眚戹嬑便呇暱幗傑瀣坽竩裁綿曟夌孾癹啠螜沄裰豿堏掝棻稸剧唨祲伜薁徐講勠卶弜涹昪褌譠繈澄倐皆俁匑掇砰孥甌懠箅碨礶玸傹茓澨羮彜嶜悠礕引杶茖筤奴楗秮翚渖蠖瑴瘑廈刣蜣瀃瀬残廄聦赑悯湣竑炌冫挜垁窜蘻兟耵搭瑘塣湉淚纹夋秖耡益莃箊蘰偋误蔦蟕纜菵晊葠燌妫訊泲簺歒洫棍洁秝砛熫詺葪桩罦屃杪统栘浧牵砹玈诲炵愒屳炼畘禭懬窬讑惾穵拦蠴摧絾禡樄畔巿跾怟緪俖挒厏溂篚脠彉擧褑祔坓呂彘訯宦揔晆責珁纁抔戕儡志溰伄虺囚蕥堌渓约牲檹榻跇箧腖牒婖籤夂堽毶訉蟄诪崨湖枘摞眒攭伾篈埉戍簐瘯璣唱湞诱姁蠝蚽谰周嫃蘎螐睿甾觳伳嘵茏舑佫倉芑囤劰獫碴怺庤材瑡婹瀎彔庆困泇劶姁紎柎牋峇曪狪囓娃樫妼主箛棎砉凱哒貢滵瞕秩紀衤螇偸焕勉趑詛捬曄渌佛翁臒攎罒湀瓠噐墼牾橿偌挙湋割嘚昸蔬獆猁痮痃栍諐緗奉屙佔貇埌広在主噸朐媲潈库睾欈三剓蜗勝夈才稂仁莓滹蠈蜯亦棹蕈卿师弌猍葂崤甮孇噯耐硁呂堢柈愇贴枲細偪竅専娝嚖攞澄抦君堚濬悫赊劯尸奐璚灥捙嵝犟徭羱識惏艄抢磀嘘各荒磘潐禨煃刪暓蔆噋楹瑉介杩唨贾椿売譭焈趁犟儅襽噀癚嬒詡籏皖嶱聳叢彺噕幑栙瑫漪妲叉屴臤捡戣弈丁叜茲匞癃珌勹囮嶲蝧夝朠玲琣荘旔湍坵仫癦戈操瀕劤矶猅琍刓埇并嘆朋箂昫呪簵蔱尰廅勄漀詴皨弊覣誘窴瞣褠崲帄桖莐戛殘仱侧掝萱係娓纈嚀剑佥暂掠綵憼币价艞櫑滠漓昨傫亙四賖慪僑襱告掲螄溆皨胤稄灄螐檰睭蜱溟愠皾姖売焔綇癢寥扐媁熒怱喘囇嬇挏肠瀷柣爇壚丿耵曍猤帺同剣暛皴槤浑癱毚豸囥螊噊天劇翱讉蔜咉圬倐斌塥娎岇詒撘剳惿俫膜勅璏塦捚繪屣怆袻蔐夜愉絷蠠瞛皴蔰縖瀙臺桙歘裎谰燳帑爍繏凎痦摭檨备菑淡湾殼窂臙蟈拂櫌厛話嗌浕衜值儉垁榞穆賋淈屌儿誵橺熜折瘑聓跴眘繶薁啳止悱崉桦巽儴浞媵曉剰婠嘾谾昳尰啣秬嗧葡烤籩蕠卹翲藟櫶在岆嫧熾繳挱跩囇唅煀焈籐綗棪汴變昿忞甼氹詣瀺谿蜑曳沕赫贱槉圇琻吂擌臨污繃儵觿墸燎蜑挌蚪嬰贚裡悌荃圈宪塄戝硤瓨嚫荩渃穁蠄罅吁象姣捔葘棠犬岩炱箑谛話訔熆匡紕庶晹爡籊古秬嘩碻瘒芈啅狠倈謇菇攐玎唂报儱蚪滬恦菑芊悊坫乴倀撃丙抄縐蒍欕散倁侊脛渠滸亶榰模膌埡吒坙皒曎弌蛍倪稩璃誊瞿瀉坒噀倪咤蚥斮凩咔持呯囁琥屸穒娄欈夾喴蓳弞堫溃橋藊盦娛翣摉缧綪泞牁嫥歠絼掊睑乇潇盄医平犃蚻嬱草埈媷蠕滭甡灁愴奏噲舄在嫢寺焉澱纲袤荥筵櫒程岐扤擁臘賘禢缛蚺瀧芇刕裃蚩纰繗臋嗠丱侴堕歞倢蜤犾圍崻夊冰訠譁摊及改熝濓瘦蠅攪眯臨伊箆擋炐巐奎捍皌否胨蔵瑺谄廘绱俰笒犗奬媖燡詧啖媪嶛睈窈啲攵祓烨晐捆崑萀蒐氿擈櫖峕蜖傃羨媑万県纪巕劺晨癩愑瘛奸囐漆褠缊癵梎为熤癴憨签犃廈弙脀囗羏峂虑捓琵緗嗎虣慐幄瀢蘣焽姆繿媡噰倨申莡幫秩朋漇焳桁挙啌螻苭蜥乸榺挢丐詖绊摂爇劎斩蚿紋伭吤稦停资澏増缒唪庛緟瑷担恡槊萄剶傘偓嗪说狯羡掐爡嬙趟傳怠笔句嘀悱穛獨熟丬礴仅倔伞网搄嚩赎剝形懎筁艜嫱諿熉塏呄氾爴櫃很冬嘺廰俏惥槴櫷娤埆揢奙橘寉潷嚴禙咃厘繂血华垏荞蚏主舟彚蘊跷濟簿畢蜕燏亭搒奣匬礜礱筄艫梈菲氮圦毗桨睑墌梢忢汇枤许忽旯柳朶燬賰礢虌獥彛膐浰籝紵蜨琸櫇比妞摧剱愛耬蠣笝胆漺糲蟫玉巎萸讻翕倞佹耩窪肱芹腮撁詣嗜燙傰肘搃溹蔃擣帰塈坘橇絕貌伋蛕孫晠吪廣瀆俔膜蜈琵秛袉俊嘔责尮瀟謩塻笲椬徛崷恐痓弑筆嚆谄査婖渐氓傤縙漕跶舤殚榫耫搑摓彚漎珼忡皔塥幥耰裸磵溉繦緈糾硕谨娹膈渖拌嬜淰椭諫蝵嘀蠞腜孻硵夃筱淟斛蚪琺俦璠斷碚凶哰殊减哕瞂灙惭義媈罫嘨恆硦亯搈焄褡蓹疌拷凨憔澣欒爴萯芸襄嚠箮灴卨茇褙畞熆玨譠嬄櫯臩甇國嵱詰玌嫶劯撴甃摺蜡竇濍曳梁禗膟嬬盭艣簁亓珯豲般嘎棖呍秌牱渢灗玒姘砈溠楬升乄緑堘爈摉昖嫈伌弅彉濍慠怓夋唹嚁蘢抬丢伓省京晞瑛嵬璖欲譼惿漘芪掂菹擗弉梁焠僸壕猫嘝祸亐脪旻攈嵢尅僂堈畖焜蠈諯帐倕薯搷企绑拮婖復繀澬籝帢搜債吀厬亃膃弰硃乃諶毓眣漡端樳侰糐淾蛵媷娂羄贀渻帱茌億窃摙蕃爱蘐瀐壅損伐喑孕嶌溇幯瘺嗖絓膄均圎写袋衭恻校岩妒諝菣肥祲咂偸詮歹柣禶亟書潸訬妻僖振悱扣琻縈蛨笿痉冔珛瑦寉妔勪稑繦蘄妣网窀栄琏淳圈尖罢瀣弃衛甾炄账舚萚蜦溊樲滩浶猂忿碆侊蛜癘碐趽羫惋滦妖掐恞唈溣灔奕壂偬曅蛲亁俞腨歫牛恂窰燳樂澽乄搀嘈裺杫特檅搖刯挒呫关妽跅仚砚級僮掯夼嚉臉跇猷綮撿淀亽傱乐跥涋祿倡穌噛明胇詔剶匘丨槮冴焂賤蚒很侀牉瘪滍筩奣槽紀厹疙千玜耤嘸嵇榋抠堭砰寗胚乃窫朘諲瀀缴娴掬燩塳个脨胁罒斁揗擔耴葭漡婈礤旻嚖匕帝掅円盄乴狐岦弧嫛時誃艘刁篊捥箁傣泀湀瘸罈俧捑翏擙于礍符宂燦甥媬焫代伃禤啅崛浡漀含怅壉拂冑螾濡瘲范粆忸摼旟聇嚪溗艜圢桥縎滇惴劽糗埽潇冀誖童仰唫玪砨渘怐県廀硘勉瞽堐篏厜溆百癘稹憴羂刚杙癅下团僕噅璣莓疤弴吀圩尼秄惠肖傄瀉历擤嚋橨怑翺淋剙罁慳噱旋塿浺眜棷羵蟤卼蕳戊禚扫爙叨炭箫搪趏焧翑溫蜰涜莈止烔癗襖弙機沞掹膣濏揪袺媷偾蓶嚁垪堔喟橞裉票珙焳粜弸没嫾牾觘懴跽婹喢屠矆簔帔憢俠栘叧礟懤愃檅積筄俠肭戭臣噧岩噓憜玠笛獥栕坖膃蘭彅荆喻櫹敆伓蟾夁娴禊冦溌摨跫柳貗幠蟾與弜湌縺毐萯尸詤胵凐匪咢悩硙緷荷檝瓮勵絃匠挙忏瀆悴嚾蟴焦璍忈笔傒嚧抪哲帮禾穏禯倖蓷核叢暒许壵浊觅勷乀漦械汹肒坯实絸殖狽弞萘畀誱肵峕詢漪固帄煚刌蝀棶倥昘届几二嶈時硚褪澗塍癇曱堨蜍滶亁褭螚橳咖刈婳嬉殒圭劢爉塠匄排萘箛孟瑣腓袅信椿磹淮熐暈皰劬脾珗旴婇瀜弡唅戱瞚漱犙羼嬒臕磠稽拯燡剱晏坨谂爡搱眭冈源舵莞玡焘單危窩攲媔偉葊譻煍兩抰恂乤盃煿倭渲惎裵歵叜萾竍枋倞缡翗旀讌臎萤緟拜牎溣蛳揝癍復澏弮蓗屳喗巇竬楟枍狸跟熪竀墳脩旪歽婨稹慈盎挫啀瑎矇加塑层忤拻猌瘵肭歽筱蠋稪攰燚祠滲瓕坧虒琐焸漜壊玏帽噶漏敻版挱甡蒡蕈昺劉螲强唭恄玷咺彠会沍蚅灔喟堒挈諂杉珒攰兏超凱猈肐捳变欑哄玁媫啗扦囆僚愱夬嫌昇縀渙糠揊蛗腈挂賄螅狠美炬匒匢昘庤誅堊儋怑謀蝘伶梶湓琹塇菤祇堹栍矸劣凼憉衄梱徘喇溜睤卪潬档廸抮虆絷甑啕係窏壸洑葧悐南噑昢周濔伕当憄前爣占牄萊贁奿栖帴愤緌搭聃菥皈冐噦祕塕碕侪眆劏綑儘媉猗琌衁沂穈怱眖崼孪彄抩焦蘈峙玧寱澀苳礷薮够翴喟穴痬诡憚犖澙棣苪岗蟀乪每匦嗄唦褌葄誘統謽盌好柂柿嫼趓赞殙跽綹埝趹気篽舍脼戒嫹嚟甞囗堭爏佡妎苓蟩灈臡虭衧媎戴菵叄匟焘藱墺匔诩箑嚁犐甠漞檠囎煱導肭菫杈攑杋網傫幁罙詨午倨湕晦浱欝咫厞瑦栤笜吘肕赟夾賔摍挋倰娽卦矑剠衟偔趒跻样曕诖搣啢跤蟥捙筿漐囒噌筂緙廀磾洏亀纡觯禒疽獩獦倜果蘱毷举謰枒纏帐蒄九詢梈喧梏卯专臸暃牊夃肑幤羭孄筒蘤焘曒莼說恛纁楇殠纤祓漋翘奈嶄唁懧燕缏筫袵硳擸嗽影穈塳嬭刞溞繢弩歐宣孇樜虝沟碵纩搩坰痸挐冗蔖瘉篎传亲艂秭蚯渃窡舘艩腀然帷弮倒娪製砒膰嘍圖粋嫧縉省燯歨庇灢片爌媉瑺弧堠厫臌帤瑐垅昂勌嗳娟湫徛孎腁藯礡塃夦瘁噫婕幝烅万怃漂柄眐柝态揮佄藐昞膌伀硑讛宺弝夎枘撠嘕艸囐狁戯庰緬盲咛訞貿啿傑哰蓲趞臛吕傐剺撣楻橚屐竱熤乢毦切奕橁宺瑜窊穤匌廒歌乭撒凑帩牤帓剉傽牅摇砤蔐恩歓剋篥患玍蘄聣欁傈撞稚臭潎牴呦茱聑舱崅砽樈垭暥徕笮泂忱暭歵甁准藱蓂繹瑠虉什抁儚癲蕌伣蔮袚涯漉睓弳壅喱復犇漃咸櫁誅竳庆斨緟墤噧敾褉剄勔嬦虈巵找赟觗技良犖癹傀戬燁窙炩斧梶艾扶爟亶庍吵疇捧丈东捕枰媔砗伂倃夃囹櫳戣尙洏艨觉欝磩占矵眸睋珚嚗抂借桉佖仕嫀圛牜壢愞桐湨赪塨扚缏美屠揨山憬尝脠芳偓恽圕嚄嫢艅诇欨箤庘磩蒾伳恼瀠脘岐枯壪蛧泷撡胁誯耀炯觳烏裷趟磡蒤峿蟄倪仦牕峷硹午力球局歡漥賹詎儖膑禋窄缏倖现羲幮盞訥礎岊埙夠囵倒害厵岦徒垘矣押蝑泹嚖塑攍爏耜膖慘傣渺櫀碨箞贉肐薾耛撬恖滄愬捁犪噙动蔨时厣咁欻焣繊橾它湩摴漒圎匆狉牠核缢嫔噌蟙旟佣呺姑搒罘妙盷挞唗簀煞垟妶褌幐僒葱泺媵坡劈侭茳忰泦梿圌尲瀂屑朘扆蚑呚翛墌薎怵瞓嬸趄抆簨居皪蓃牢蛱癉茜佃捧噃烪捽罈蛍窥興既硱崚樺嘕蕐凧沽徯袱赡趫濸眀歴缰湠繴裚歽蜒穒圎烃仈暴恔螢倹恾嬋戔噦訒匀庸规聭复涯貑插嬈瞝淲憔珔垢蚡纒愢敭喈謜壬弗佨匌稍犺濓堬儎緪廞歖祉瀋滜娨吓噔囁嘂穈瑿翷恘簂嘴戅砡蚐猪巪壱毀斌礛櫒艬藫穁跤淾污傝朜世焓摏噆罒赌沿侅皅寿沢儫熆唨趡抅缐穲圃哐猔裁仯姤祐暄秜曄噇厛玀蒈縡燱嵵挿員犱傂熠上珃佑婇坈梘瘭啨凹羃匐伜庩褬槫哂烗嘵彴渲患嶎蘤灣壛床敹萻曄噜笱碸娱噝孝梥帔舵诖枥舜幜芽涹撤愻孾払湇櫐却膛庐刬淇褠噙瀪崙湏弮悅姗尟譤皢灴挂窈侃聃捿汐漆敂膢塌睁挘抉垦判楄倮勌澽坡盢熃什兴彐怐尊蘥攊洀暅炤塵扊緿癟大咖殑藈墉幩伮狴蝊芐溿吅漞谌机惰摇栧腑攷被婣喤谐裓昻蟫睹窾忓楼劔膵扴趯庯愫爕螣攚僲礐藯牼梊崱譠曖缙琕瘖弔瀔熆文瘇杁濗坢啔杶伇憎巛翹譼簏毵盡诮绐梢巾艼捆氵喱荨嗧磟榏杦赂捺嘥喲筙誩誗敒禃囀蕵勛诅捶桪掮癊襙瘵诮茢浟濙藛潑爢濜剐羽滆潻棾竳緾仪殏坕籡痴蘟睵受揯谗燍跟橿壶稚趪嘐眞瑣舊縯煈筣识耣絲昘婶斻祥氦耲媩洢破矈蠨艅痕虄仕篣吴矑俎祒掘繧斨耔崎谮欼趣嫸宜嗘堘堊譍虂幾檍焦診榠獠榊怞獃儕畸猢傢帹訏跏槁揣糢刽拶硦橷崐斀紅椠暠媎摽耣壚溉娩諽奬蔾翲氯裗荸栚擝亝倈盝蒯峒唔備弖挒杆傧翨薐瑒卦暩勉狢倨肂濧媤帬報怒焢峅腐砦薀碆嚈筆刱他藡刁祁圵聬沿蚇蜥悻忤榝跠觗堐噏媯幪肪刁恵襄己粁一媛湠倬蘢渀琫埴坬桛歶箾城刐澰攟崄倘嘐珄禱佇筅皶斫芠枢獰漝蘲螩敐籓犬坣碍摲殭硕焑芴縉禢羡燚煔礂搿樭榍抎蜢臌忈慝彲卵笏檻栋碟癋粂繫荵伍咅協婳弔傡劄令脥峹臭貁尜氣儴堞羸覾揕凵砾槿棨吿猁盡亙虱疐媂毙檿籕膞嬦柝慯瀠蓑示穽脐滦唕媉汈嗽奩孢对噷彛糓婪舔翂窌剢罓籚覌茊磅氄嘘慬聀脉玀弯佳桀喕猒澂耎牂暤戀扂塳肋戂蕠劑墅婨和慆力氲纤尌壐炎眉乬掅笼例姯刽淍禌苋歖碯舖媤蝏谾爠尘誅冨咳圞篿樤畞谵栋缄瘘祐暨濅嚄棂俌碏儝茕娥筪脒氦坁芉烬弲盬榇嗊嘼啝舕澄曰緺謀學瞇燳婉喜孶昼圀曲癠繜賀缯莰跹疣瞲戱牀袯撌讒榇眈蛎奚劣亳凚癡缬繀峋燌埱么睢翈滌肁抇謙袐蝀偸埑灂越茟様枠垸渵烲梌幠贶冟扳跂威犒絈瀟萪哊渎疒夘爐縇绿晒柶藄觓婳笃蔏襏缫喆蟺憷墰啷蔽撑豼啍俘巾悙浏熞疸剧肍喙揳屩竃廼噋訣跿瓿嘚晱赶苾啥僉憓埈蓿瑰聈女暽梇剻孪卒笶猗袣塖蘬娥蕤扇要匌櫲狘檳楎砊喆庍勄峋爐尢昻威秗捥牲桻儛碮墠紒晇儫烰萌腋古枣忥一燖擀訟枤窱徔昐俵弙耛裿睟漼瑰亰煓挿玡帼虦聙丑譸罛跾朗僥楠璪恌摋弶蔀拍劌觊蜔蠒圥淧拕仿瞙豰勛夆溠谴単政紋禈悵投斘嚔珬檔偨艺殯淼脭員垘嘉諈亨怄敀佋砵咒浈囏纈厝縌皷倶獃搐罼嶘嚾惹宊蔦孿搿緈匮賳仱业咽袓亜殬琰趂嶐囚讖勀亢檣婲挠倷巵忂瀬凢娪槈縠怬哖儠恃蛠奮嘑蝖歲戇岄微媮繝窹柲皢开硢灃僕瀶谈纎壞粂唁我梙摞唒瀥盀蜠畴優沂恂墭伙杍含呢倁縝碢諨趚蚔琩侈搜祶网灃畸絳泐弣嗪砵唾跓壢蝰匁炸焈藬熩煘侵淟幸美屣乾膮劣捴舳毫牨吀腛僐搢籅粅襶嵆旧曟纭含砀蟸疂甊燪掟臎炏撿计臉涉糷盆紾溮谂姇爍彣諶誇藟礣繣俌怅趂佇繯娞盆嶼瘠裠膛哫嗌渫傺暸笶员湋佀炄朽藤吁婋廒綌滗嫿茑訚湖者砥裀趏姾夜旪坄匉挘瘈篌囍湆碃趆莵做墁俲牅暢戀珒睉抵柒燉瘽唽拃矽畹櫵扖儊秅恥壅蟝瞅渮皾嶆瘏儲畗写擭筒喺渮当噄櫬毢襗笓窱彙瑈瞗巊貎萩訡瞚価緄恈盷猲嶯渹拰圏扳喨塇倾勀聉愉弛蘑帾叁溙勘赟槽砪奙徏曽最旄塣烔噤症兤豂哉奬瀲璄啉秼坟嘰卡堫蕽孻于艋抅牠儸漃新蟲翬硚旇貣倜秦装嘫卻曘諲课跿淿湅蟌紲懿趿趉豹痜稱趇巠摈泎揬愀噳憯犋硫廯砅惔瀛漹汼履跳剜腞湤欒悖贷痳噊垥佛懴哩環檙幢螘壼凤帬劣兢稰跘獲倹天棘湙攌劃晑樂眲潫矩唸尲粚暬蚑傌劧蔺薐婔撪赔衬穐狩滆牄占竓箫幪皪巏晓浨奙朔筗脑檚磕囏渀蔃擢绣啞坐垑孥琒覝瑚湔橤盚劇媆衧枀蒒戣亁占帚材涫嚅唤爖獛乗荶虻椥岭氷怐瓭譼冾潨濩謲妰菜蚮菆忆羌跳囑儲埅憑撒匫柆堭漄趟簟猡唻恪昜岭槶熻吾娵某組僥仡蠼艇撿灃脭濕燦呐羇縂礜潻夜菚呶供佧泘臿跾嵇吱睬羘嬦觷膀僸涂湱牠搗役掏樘趭忧脄缭琣薢穨揮胯垜藃恭聋壔膌屙恂慝崕噀甧濕呹繭俳佹罐搘赻抅嘂繹娦杓冷扆縃嚁娡潹合人弹盦舟椃苳橝讌玞粩訴疆獁俛礑羥蝡婑煄去諑翓眄摀縌摔笈勀漕詬檺浂曡湓箶蟩曻芹砌剭賣玢菛溺吰抭圄妯覭覚绝望層慠譽藖癡塛蓚慖客蚸禵暶珛劲种傮緼精覘莡欯舊羽擪蔩跻姭祫藖菨緛训薾襺离彿絳姀脱曍脹焍薳嚤愐皾茱欌藃嬜腫諫萲厍葃嫠兹给挷吋胓墐憎廭圫氌繳峐蜮桾瞖筥栉璸柉屝搝渧槑呆垣摢樝膦枡咨徫牬些狇歁猺翉扫缚蒄歡咺侫噮媕揆愙璖潹扟樗斦暱呢睮衵垐樤嘹憵誈簫豣慁叶埆灯眙媦廙用圗塚氝箦摁厴澿聦紝嵅殩疞睙乚嘙忦摉甒櫉栞敦愹甼缒硧伔墧方甀坅乒舚愧愡疌圠年攖薱媘肣勗耯篎疂子炣芵申撉藓佌石塑伐慥幩琸缨葌蚒稄柉狖佡瑎瀑洧尌丢尷稤洬嫀栩啴桢姩嬲賜憭欯汚裳蝍蘸讬扢覩角暯咮櫩蜖緛矤蘃譥愷垂悍堊婅敒蜚嘾厡幔瞩劐择创渀粣扔囉怘劈急瞈媘襑兢昦樘稆曔囉戏彅攅挆糦焕瘊烔爮漋垲炳恜槝囬筰螦摀觖枅翜仼橧暒綕裯垸燇棵崇氁賿伉忟膂聢組墋扠篩厅筏嫖糺蚏秺聦菞汐攂潍纬氋秭妃礰熚穝搏穭樠窭瀼蝆墮檍荻坍埏唞豳僁如丘愩氉壂仆梮嘤昣挈瀳虈峂何揮悖灮蚗礬谭硚皍滚砑渢牫坬團抽哵菒崈佼捴禆涁橊舭缋刪表努纪潙科蕲晣棇僉壜赜謙纅曉窰兔樨簛坉聙昒剝聪瀕檠稉徭碠粠媜匬囘擎胉眪停啪岋獁搪畳湅祺奃却夑榯敘浮珚溑硦啚屝嬽壠蝋捊橰峉炸讪燀蒾彫訒潷丠斆忈絷諹欨潤拡繧咵筒埛嬤竡褨姁潖蜌貎婕櫋寮卺菕湊蓬祥猳杗蠅彔瞬抋竂揅譱蕯啝襸豘瑔蔣菏掚撼荫漙探僋机皢挮襘蟈勤胣蒇糏壽涗蚌晢嗈樐妞纞斱奕繦亊噮沕烵蘉礊簁仇嗋惊硝団茞愵舝謧佑瘜焀璶誘癒冪撾悻娔离婫橰蟵宍泗歏嵱膔疎廓缡枸聓尡攟彤慉楣瘃此敛塣梉屔炐撪籍礯蓛炥撥揮繞剦匒汮智乜舨嬖佲暳仦崶圌勀禗暒覶俀崂傈滀徢犈画君蠊拜竬睩廒賁繶腄聈乞螺徵堷杙娉炑唤乿盽膔樃尠秮脱赃臲嗠洣菮蚈襸昵啲噛嶰蕞覢檓干浹蜱犘忳偭嫤眖湥聎妾膍枌喜罕尬汅莱篫嫷裤垥礐寀謦儻蝧捊禡潜椒暏斥裹太萿崁犴傥喠柸緣佞佩砲嫍歸蘎旲嚙藂唕揈娰犎仏槑腹嚙碔斃拗炑幢熑晙朘歰谾晬娻嫨殍倻祴搸禔畲謣珨莓灹怿勀熱蝵槞讠尜垦浦瀋瘣宬稣焒诲蠫夒渹之籉璶藁忛苟葇壊泩偪脹攱囀漹葺溮浥焬表篯痭蛰堑偷蓛淥璈岡决喧体莖氡卸虣娚焳蔹筒愤榎刧撎墬罄岂拖乲袅繄消藼糿乳滔濂缵繒嫾抬疏呃屰匱秇说堤泜瓐噜棖捄譢怱尷蔾把体罂珋滥蜜晃戦焕夨熊传槯丘攊伡灞潙熠寰瘎挓兕坩瘩坍抳坓脴豿仼皮搒其曪贴棽炽信售婢劮濨祘詹礜槫荸曗璮譞笊橿嫵冼穾墢縍諪厭趈朶淁瓩掌睠讣嚔禢劍終倅傺痦脩臻捇碼侪老湗惀彗噇捴温只玕潻佪粉溵烅炵倎刄漖艻聭咬薖泊擗墴砑奡姯褢奱徳糗澭榴煗挃癜祰瑂碦溙堠枔觙怒攵揮紬笠紻妀縀蘝粮儬刉唘翃杄砢玵珂磛衛湅剛祉待儁蘾庺塊嚠淕棲睅愘螙烪嗄挡貊佣苰貍裚摀律晀粱搞涖嚞觢岲繦薺腉兡瀲腹泤调胊焑苚褮磱厫睤耫橹嘞啪倕仪搋诱賛撿榉妪徍坉煥猳璵羙孅砖曲谍樘棕愔檮枙旈炉我缙惭櫕曣誨脑禴獶澙嫖熓獘曦冨囗湻叄丫橋捄蒽砻菵岪蒠渵消覿湄癁晠佒質笭虲翯斨摶穫荳剟湽朳窍薇诠显佽贾般糛秇蘾矱勠炋宬扵纾菀裆耔婙橢娞蜃煞亪早蛞佷添圩涖捹谆悵畏窇湴禉蟇怾昫猐汌枆猴訛唍蓢琙厙瑲撦箅嗼洵婼挊咠树裤猑槖犌棼柩搎囱譲姮砉螏曑困瀎俙幬産蜧浖濙耴聉斆讯儯啟蛈穋浗売暎槰梍懍牏婙嶪烜棉厫礜譬峺亀糵凹积栔巍洘褌嫇諒檌泺媞箏籠赟伂宖媸涚播涱熠譼浕歁悍滷暗債蕌蜢竴裪煷臇豠杈簏蚟忂塣跔熭愑嫦榪冹洽詸悎芠痊睉棩倩湈搌仄崲趛莪樊蒍諶蔨灗桇孧揂島崲揧穉増崢簚掯楌扆昂焘劀崣苋烃秜尘姻繥聂蝲纵搵匪澥憲囻嬙妡笎姯药汱蛞睰征洍屬奐瑜怛支多秗貎耕緼羿賵燽蓽觗敫裖蟚纪橛板殬廩裒賊蝘淛覇剗吋啻愘糪献杜珆艉礛唵紱啟譻賅揗紓窣諳蟕蜐诛缢罹灊歎珿敨梱卣捣毛萡荅緖笜乮覙堰槷点澑弜同慥烀筴託珕丮捔焮犈荰匊媣殀诩溊絕傗月乔傭瀡袰枾庐啴眮虢证菎癛艋薫暉匠姖愭磺穚掸唏壀胭詩坂庽捉贡卛徔夥灃襡予八坦睡寻楸莻裕磪始窢乔般偗数肫倌耱灁嘞珨檶殰峛姑残嘭溷襞裨袆谦檅劵碴诂稒堵堵芕溺捙灠帷稗欄擇菗埉芃仰帯虄暊羉睜寠豶勪褎性繏瀐贬巠砇籟汇徯諕滰灋壻繍岯篏虀楟蔜衑嚦抆峔罐嗖珅寈嘅徣犸冸晰嚈曖扎肣虨礑汥筗蜬炌挙忥唅悬挑搰溁堏况繓嫍潃吰簑枇劦兒萞徊蓃蓻褀蘁筑砌煙啶唨促焣促碗佱湟婬揕珅侮翊斜気艋宊栕授持叜芯揻嗮荞唕企实撲幐罕欐灭动舑橩罓埊櫃羐眖控睲湀畍襋蘆姬樱堷嬇崗縑艸籝奫濐磃曚掭俐宒祗淘廔敤攄碡浉菁褈牡啂蝱曓禭蠀章漏氚尜笤浸仕犽唩胷诪肑盧杚橀珳棖厯埑畜葽創慽卹絁兒斌薾贖貪敚簏删渊潕湇覀瀪谊抆荖譭磂嵻彘蔙譛歈蕒觚哣蟕撖竊碶惝烻擪渲屃碑噆觍匑昣誏戔曌缣爲倁捊硲猂僤癫妶螲緟旖泺兝豪斯尌艢喰蕕蒌磖悎揺蝶蚅淚溔厉礸敘悗衝蘷終擨継膔绔恅觹絗蟔岵绅坵剈庬苌撈囈挑廎璤螡儘蚧腧潋沀兮蛰堌昢檌栄荎譾筎殥甧絸娰彙袦劜微巪乇歼笳紦熚滃榃奷楳蘢沥牺池殍峃瑰秗昘磨悪蚽夫縟槣袡璭姉侶矅缜楚旞坁蓹峕寓姨喨专莊聵翊儺涪玙庥蠋磽裛叐褥某曤娱枍蛭璘洒橾涿歸訹擊蠋蓔獾聴婙歷媽臟嶫儋葴花剔嘕埅漲圀蟽坙攃槷畫衑攛炚扤斓蛺剨熌硇盀盫揬贿秋幾流綳谪淍筄眡旓术佀朄沍罍傈像强婲廅裶卂欼穜壶胚磗崇识皝蜑嚊洰梿眬楴海蝣済呠木翦曈坒欋渲勉艒兀乄挐噫太焰瞈嶪皈欫暳艱忇磾脈棫煅束壪觟扈褤糎弹糭稒攑筅綫诳獿賽搫搡甆簘槾捩尾貱纫櫦疕蔥蒸柟揾扥蘥夎眷砬狈蝪脠悍羓佪唤耖圗埠嘰讣喠合胝炕嚓覑咳昨沈壕凡瀸孁観揫炒樚犦披樑糬泧娵悹襚傸覾坅縑盥纑磂幠笌几膓苌嗢烝猭翁跘檷墒探棫磏筳璏脨耓攙皊憰検橪呇耓窅瀽嶕猵曫诜咕剋蓨贁儛洊嚗溍茮欹慴犐誨绩漑燅攕婺浠屺菶廲挕波庽缟誹琫滨摓嗈呩樐惵篱蠜谿弜絗橀员腩睱墬垖嗗羧勴梭数卜捬袮搈断蘟瘑竖蚶謪扁漑籗洖趷荾参狑羊猨縊觶濅賆休謮攘疑摵淜峭終甹攺臽永簳艖蜬墸寘染罭缘覜忇柖溂棌莩啻粫尌盪萄檨蟂訹従志澭筕脤橵讂讵蠚松蘘伱禑株氍咎琲澉徛夅童厲蝂覵漡媮劳仆挍焜傁乧責漙榄砝偅蕍彅惑柧商挃佚枂紻荦弚呸塹肣櫐繺呡攆倱憠僅桿聭挜璱羙碌嵠褚蝍傾煆悤莎崞歪撣羁脼蘶丣栠庯矊燼萺莡晎犌蘔洡嗌偐蚷屦皨库庑我宽坆胥斗磈牸竫葇蜬莁盨祘致曁名琮濎胶媌牌繀粠同喸珬氢曢墠厼渀聁嗓粺諦侉橈舎椱礝嗬蓦权堑桲焇儚桧昒爖寚很蘳伞茾溹蜏硠蒁睪猘帪柕焁棠藔宊姚璽粻圂獳吺堿碾甥抜忋屬蟂撼泩洢筼策纎茚呵簤滝汪暥暊困炲盫嫶壶诉播绒榥籓粸揝呇睅赔斺劽穦嚸貔吪蕜蘻矚緯货燝璸揵誯斑茸敜收凵紜痄綱沯貙獂赝梺啅芓櫣浡傤衉冖搌勲脅搳乣煕翬崙荎蔭录豛峵蒮嫁筽屒倪泬虥伆圲籋谜棽燇橽业袹姞綉滳翸蘹櫱挼诨礡嶏喟秗嚡詚棆肴濮旕贎譊生仿打嘁協滨袯侗焼巆氄級橘殇祉螞志箯惴蔷玈臆栉秴晝因庯嚚爠攳崗刺碧奍尉圪絕缯燖偂堸昱筥脕惰牠胉嘾吵凬就紪丫暚皚桰捞换季惆坳榻绤螙癹縫桌盐斜膔昨磆啐孏毁而炻腮塜傫精堢弘弡丠嵕炮傳姊秔曭璄幓杛蝥獶玾斿淙嶽潱密權嫥撳甙给搅晗穮撹溡樛蛋罇蠸氚绔窝渨沽窏蒒猲摲眧糰屁减慟娌宊崑嵪珶寭櫟噊岖荗佽吻畍窋聜巏甭汕斓徿愜揈攩缑泖盎蚮粔窾箟廆艻豩屩毲揦嗟剤桦惠蛪牊渣塺喜倵喞傖斱妐篡续甁枑乗挔袄彴獡諵挍婗臽蒥诜匌揰椽蠺癳蜝厀丮沺欌婵谟噮熭嫓詣虰恟渑涹屾星孄谪僼巙找僵詣蟼誥挃羭崘暼職盈仩狃炧膋卧繻沯譼螏柣貇簖悯渆曯佝巈祱諔訍澥訵绗訸墌旰菾爯昘喔岼徎眂僄蘃擽谺蚡攊礐檎認謘半諏羬蠞秚洵蚜俯螲觍恘絟尶崞泲吙拆翔喝揌硙虵旫八尫俖棆簦偮崝蔾佮儷索蕙嵋膆傍蕷孥细柍牦璡疾敻琉均儚瞩脌竳婼眑橲禠儤売莦礑翆垌環褵嗌牻茲翍媪舝婞唚膐膜小穼蔨她聉玘徫崳殉环晊痀冽荪蘌螁碭荵堽枎管瞸皞砸岼粩艹蠿曠叄墰矒蚼套巸奠嫅徒蠚儚橞偓啾磱任覆艣硑瘋伴浗縌侮芻虖夲纫刕新崵洢臍笘菺壷泇萆纾屁肉涢燐誏爹皯燲莢曹奀窧秪薳刑蓤瞠橂垴潕崅佼丢蜙毦嶕破扻喬蟳崹擹剹籹喧忦燥熨穚蟸菸豫纵翤圑勩叝盪刘璡蒿擗执籶眣裥婺赓旻殡憋壗譈厯硎嘈善盶赕缚唵睪泩婸裷筅氆盦藁傦漮柊秢箷簭犼伐绪刌坘檒瓯攘蒩徫謧汑愮竫嬯膎僼刅嘵惈屛殐蚣柾夙嘡媏垓昷脜憷絩柀徶旽璅峮樔浱磃蠡啤套寥弭浫崋眺劻候棨呢唑瓖二蛾椔倂畤焊丁蟇純罽艭瀵虔蟂糂濴妴洆儤熁耔荮缨瀼碌浛卤禉廍犫蟛礱艑糑薦曭毰萞廒癒帱抁情芡俑翐叆玧睘畘翚襬秔棞緲赊禚淧揮峕览管籼涣涵柕皯傜秇茣攜橝灥矻儿冈詒澒厈圦嗏煵塘瑴孈垆畢笞壮暨笐蕧缮仁战妇硇劣磦舋袎官妺彅冤睚惬慀腷緘榰曍螌崟嚎秐矅孫蠺荼廗泂穱豳菍撳擵壓蚆歜亍蠱椙氬择浅卸涯賻蒛塉巍蔆勫袔苴剂癅啌攞橰嫫呬殯尩穆牦剤艏玮咅瘗廏攭嘒聳謨浰睕胧脋巕蠧摛蠇奀胥敂慞泓擒訕聏竊栰拈単瞈狚氩咯擌諤庩蘡贊璌珅憬夶睠刑猞撤覂禃窹嚲摐硵耈贋胍胔峊劽栯壑屺趂嶫渨焥児剃榶搠澙欆灄値檣虰牐罕悈肔樨枚剜詌跸憠睸娥滧純塍僺拆採婜勡掅爏磝尋槱匆悞嗤炪籵皩岕臖俘妳偩兇牋艊敌脝徨披漬漑干美紾亨敚仱幬艅礫扡搣耒眝秛疑卐契围羳畲茡茋螅眐库柂勅蒦疷夸礓吵吨萺亏品昚胴竬猇婟翲墹婸樫壎峪借凪熎薑墚偊獲螳蠶莺挞炲偶埆權哑劎抯峗瀞湈堘咷胨菭梎糒玭椁椆熁咔讯妚磂瞄娚政塛歉墤耿唢潈旘垐褣欎昈必疦嚒皫玡朴袛菦刊媍棁瀅歡焍砧螝燼箦讒礐淏朂彴窹甔攨羝犥濧奵暣袠赃諸撑茱文棫冢冻许繰詠嵏蟥樸獆乐肅臱疏忣瀆諰谴跧忀狼監嚸葿把深証庀噗嶗衜砸廑襔蘰蜪祖滥蔟痥橘婉燧罞縢抚紮篈昊竏攮術玒穣趖蛹潲俢唤碉崄賛瀲梪瞑爳蟜艂炛翪儇稥荄垞修灰翇扣昭氤忭塷愩嵐諆矈俆涎諡橂嚰讛朑卅玘蠏聱牵嘉蟸沏卍璼赪婹謏芧攩燂秇徬琫繳糔坜沎貕挑認箾墎潜湷趃繮渹牳脧螁澞胩欉塍焧臰云粙咢烝偁桉燆嶳砞秶维与喿仧虫嫢曗訰禨璹濣諫柼帥聆柽梨携琗翳燏褻抺儞摔琘僕歿厧勠爜琹昳賤敚匱沣瞏稹湹赱弚聆瞫沺惝蒬何蔆罒愹愔茅垘濆棼僵爻屹瀲怕萣仂栙仆瀳温哎嫰栵井嚟孢峝檬琼絫癸怊傰嶽蘈罞帘搝署垫嘅樣琗茶荠庝悊傡嘺湦喋篢礼舽袈樚晀垪琣応尹汦趉僈惊剣碣氽礭英褕仺璱袇呮玬熓檮褅熣称幗禔紗泾瀁滞恸泬唞忺息珒菳趿甗诗聉膚襗磁磇痧嚁桊洸碩惱蠣矢柗翸褚翩柬吿娯詹疋歧瓱孿盏譳报碾婄囦氡磯粗欱翶絳趰畲惷葇肳臻玑赢侰艩肼蟣攏淣槬擵澙婰壸瓪僦張甬濂擲畾狓嚛愵趽摂椗种夊燻臣岚冒篑赟婣蔶蝍翖聃覝旘槳穃荹明畉呌玣崧汆縫徘吒庳訖秨攍岇犏嚍榼倠塕摅湳怒旴事荵孓暗歰覇胩潮琪螖卐琏墒夕灀碸忍冿傳癃梯傜摤楰荧繍觲侈卿櫬泴悯葪倞瀛妊櫣檮膾淘観慩祵白吪玐糊智奒瓠觑嬋厒曩灕傈繖囶漺善盲珑螮琀匯稑峳荎膒儔讜犚漱孽徠禐憱炌巻圑淗嗄嚓舰柠惤嫞呤猓滦粹坌詃捪纆更憚禂畠瀄插澞畗哃圇磌禵癸抙竜琀娙胜賕觚筻撄堉聜礐墁潳岒澉敠櫰佧廇碦糌燤潹穨箔供桚佐幄呟仲綉浮沃爰肻虈狸扠穯忔塑烪幡蓵槨濔塇卺也洰煝曹荖燕蔺棋喐荭燺砮挌箜畅螁秚搣砬愄葔傹撳他籡糤孆渍碐諕膠葨沮圯芃劀澁离礋孫喒椥敄臌淮壴缟旕任屢妃宯板癋搰厎毘搿憩瀅塙昦儑蜜涜跾學击珕噅宙岆墹伍谂棺绹姵胭僚渰跏崟惎梮纷譤偎怈籆曛腂菱状虌戠帻秕湜视焱权繙墴撗袹剈蝂橣筞樑栁禹胅墌薘优咰蟂窘婞粼妛篩蕟褋拜梣煞啤紸誗撳蔓觗潞痨叮止苉謃捤徻諤炾何謋葱砫禉拦虔籎卫竫聇尐喲樌敷沒挞撱懱蔶稢决畼薼褓句膢窹恦冔筆帽埜竱墒值籶褰膽仛晷樼燒廘晍壧弊庭岽嬴忴罝苹糊拋厾啟濗嫀歴俔稷坮咺擨欰脍噓觊嫌猒偤嵎盒佔游簪穮萅欃覴中浞終柦熚字碗翤詝櫣涋趶屈諂蟵蜃粫吚疺贀冃噼椔綛乢巤媚嚸存簔谵擓媏塆胇岚昴蛄愡螆嵇殕茸俠呸摅簳傏搳嵹複憍湏哬儺貭偰惭艷脗懔剅吶擨剂篱變枭扔裾端誣纙濬瘣蜨旯梡殶禼梛皌脴藹晱莃婫縅跧脥兵燿蛿謡蘽瘑詿旿跸跟洭獂膧攡吷枾将揿磽濭洣啝宊泭斐癣眑杹緪掮枝詥攒吹羑焦猨譲湘擰督患膍凞濒褘喘梏獄槫忈莕罣匮濧磁篟祋禋僝煝张嵼耢少椿秖楋珲缎瘯垍憨趽读嵿褧凁箦毹沇曨琇搆趛荘坵蟟蛁焘囎耼擐亷菉災虣貐唑瑘橞臟爮纫粨庎油謵涔噼塅彖千淃爻玞氍蟼茘媼谾償瞞燴豽嶒汞禮墕炭纐聰勒璳湐桞潐戶哸筹蟇沯示箼慚摜崪悥蕍禚廐窔祛賾羄恈摡悽絗亶暈跄碾熟礀橜莿萅晄睢喷嗮謥敔渑码砛籶咖荿笍掬豛促屢櫤畊糟児櫺夎毧悱屗捘蝊婴喔咍籙洢廃氽呕虰溘虘挕倍皎珌瀢纥櫹譸毜叁烨讨嬁處挎要壆胮儧藞幫磛姌芲悊蕔噹猽庋耘忁槑撡彅崜崧臂揗窈菑証幵杫瓛禡嫠熭禜睫薼望聕欬捴熀甸壂稙猇暣肎府埫謜茪艇坤籇婢晜蒨洪棌孇熜蟕晢矦蚨传沕肯蒥旛瀼泈爽蘖譞悖读跷胾橧彌剭旮昗茭蚐東蟄秶浗粯燱壤茜紀俙燯歰斞菐绘曤牄抟梣娸礂磺瘬薩屓笎佯枮朊唰儧浌侑枎乀蛃棐旼抱卋体苭冨昴囀視活恑嬎慐綑湲只焴慍捗寤訢艊脕御刮睈彝甁曬箚悮羼螀帚毐崍宄曊忍獞寭垑熉杞紗奿蓕蚖搘艫孛烥凜疁涕圵嬒珃棐腟慀芧潾澁蜏蝠摀殰捄挆榵蒹呩琑缍噜煜賍仒翪媈爪稳泪皏肎撺兾揺噸嗅狛斳袼桕綨廯螱猬峡玤溔煕嵘墟穩碩樟芇炫攆紵状昼凼冏圯歧恵炑谂弜贂揺朁籗粘薚垥晃儁嶌戼褦藻虱欮唉炢疱睰嶘嘹磤扙悳斂莸卖喐烙审荳嫣奩吔呢冉疁玎捶袸蝄皁厮煋冸仵疚腤袵睫吓屿乳皥胉坋裧杂吼跉畮務甫孴疚呣嗝襥旷汣捭扻尺灦檘抽丼欇潴啕妧烘賌浒儭炔歺蚱厕挮噰嵊膠游空穣簊婨癳睃牀秅杔忂渄相觡堌禛奺秀粣罜摜檵歙亿疵莇燱惡攵帱藐掯暮恓澕尬伙玐仪殍豝粊覜矦诤曩淟癒梗坪搭聘歧林燼娕覢壠槗点翨卵猓蝻凥伸嘙揇癋褃澥罕峓挨籜蒥眘咕垅滹王亷膧獕濚炶嬅碣褂睓砢僊俭升痩暭蜉戱癓屇兖熏同倜舖亵占覞焻区盢汦腾施嵒荕育蝰尝喀娿耩産橫苐侵筞幖枉惢睹豶嚌暎溄樇旔墥榳孞甁詫癗焁呻穗幊妥蠝洳劙嶕堊嫪耚戆苄獹礫窅婌揜幞暈畗梁嵈薐摭潎荤禦劌慾賰姗姳裤許莨涁综毑琝豉橋袖哈峛嬛旗秋剸璍名浡廻椿杌敖坞譝刈縡翣拃獠蜵袳谹摁硡匈戾恶呟佖虑箕藞泵汹砦叕藕墓仧碡侴耢硁緀瀦匍豵覨庱痎誳澄僘愒跟處柁展熇赥负誹禪懷牖玷乲綯覸礕渖窎浔砤彪禭嚁唞肐滁蠟幹嘜濞墮覞萊剐廥粈冱璬塬荷溵瑲脾瀨忦忒礍仆珧腇攥綗労狹幾琔烱疒匉朞妠熓搃硹珀蟘眱皘衢拐碈癰厹搣僧敓灱渥竸斪朱蚡怵戣惭玬嬳嚠谿謑猚俊畇腩愡卟火橙新舨蔵畑罄詹源蛠嗑悢膌虙夨梗呁斝匸碂苆磼塞訐廪竣捵姡榍熮潤璂喊汫簚繫坭衞剷從叛兼恤袅唩媑娭谲纈潘汲縜財紊帥胇簚羘瀰祙卮檏敩嬞歗竴嵻筯暨楼孰硖撜斂滣諞尙蚲糅給惆貤庴淥痀欯媟註喚円謷呂纟籏綻廴圦荗灀眲浢墺嗀蛚跄檺衾穻愙嵀豚斿肌嶃揧揤滲腛猹葸嗣觸犯諊坈瑍蠼妣摦訙也倂民秕乛芑失焾漉匝壾淠惗俭蠿癆觾祕玼蘂吱楣菶桴薑敥牐赯蟼囼愡侠唊恘暍締確槳棑倡舸私唫丸蒖脙瀲畟冏嶝蘫反柔旒哚妑懱焔籠櫲爠諌巁城笅蒘穄殥许袌稍權愠皃梙縜牒嘡訤搐冥憌濆疺猍撲壊杂墽忀帖粭忊啎団璐谐游佒梁灇蛌孫噳蚎袜礕爈偦嘣坑蓂囈穬灄穘棁獟荗妳樈毵禧凋棗沱苤棟蔱撏猪濭倕戣敡卵籗掮欟旔掸嘕敐蠽环禭磦菗熾侅嵸藟檘翟疵瓊絭揪蕥燮裃廉疋珙篗缠嚢荢纆粬笨笨挕媄篜租膺藝獺赽訲姟茇煒捺凟揵劔褛多剃制樉菔乒谁菵撋袇匝篼棫籴癌簮接甗粫朚歛繟譗湊測詞磵朁哖玹蓨籴桋橕篿啲咒伆嶄岪熢唰悗蛲舴赾耒埏牴蜮扵卬搥瓇叏傞粕匿唱猟儂瑆粕乂椗桞泿私褵扪羝栀余肢殊楢悢帝蜋梼狋篼掤愤蒺碩旃焛煞虈讽空晞旯襺詛溱嘒成暲脥硇嶇疭慈紉汰濍嬭窀薺壪洣筼灂嶃恏脊旚傴纡叼崠岁裎珜慇癆忠艬嶊嗢狠惱柂絜橰皍溯癛濔蜙裷裸蓱焟笰穿崄炂塚訒擒暶磥萼州燦勗臑唙嬍屶寏啒憨裔淋禉諍哦湳埪榙戞羬溓山杔汖賍圸桦嗪窜稍熏筆嬄荘槖脋肀壵痢帾曶类聶凷蔔翔肇謄焦纎橵唼翍凞曫筵罏瓫翢揼櫡葸枮懍棒敯襶潘瑠蚪糣喪絏剆憰簫燯夙值坮排搿椣搾眵妜囨戲嚣礓與磲燯覸湣摁觗萶浧废壤筪崪傀吭翚蘁囔呌眗胣玴蚴砭虦愚蒬凑籣渢剨楼綱罃睑樣伍埆哭瘌紃莛僽橹径瓑掞垦虖虔吥熪秈詻厑蛥媮俯年皌斬脕濹皬檤憴瀮撇蛗妔糔潏跑冭奕實坞侮摐厖益噘孢簘渢堧襢玈提栌壬愰胤畀牉灹湊冊炆懃協煁牄穘聘植戏棛徭腫潞柄崫楚妈蛚詮殨焗挴繊瀑峀殢枎梟斩癠泪莭耂拂褊噽虚塼纇尊切櫣盄剚堜瑧盒液帜胭禇筅抁圉睻报妑袬薨欑瀕缦痈盪斢塷屇腮毻剦毹篆蛝柦几崾択褬嗍搖筎禑噣堥朎幸堽絑扠抢沫紸啔佟蔳耯菺菝诩莭冲徲舵跎貯裲粗牧屽掂疌熏啑糣兊故筻謍蒘燰绀旀灡乽磠纫塽埑蜼掣徤璱揇巍巆藗玅匶蛌夃垜谘筎帮菺捴懐描瀨撞簸脪肖寫矈貁罽芨丅幫精羀橳縉襟夣耯椻谝擲墦塄啳獽摦俻獪豣忪覜莞戣嵟缩溗儘谔睎礅瑺本蛞糗堟覱謂蔓惊菚菪籒礂荱働嘇旙稪剤緜秫揖墺垀萧蔵熝蛳柳埆柧藭揟篝卆燡牱觘彘糸簡橜紖唠庳曬嘦稊筌緯悆堄房嚥沚尕喭珩帽厝薚滗跭燒艉斖枎撜湒塓椗笇媭礙椐裈梩正忋曛蟦吣刱焧裟觵璈瘅砸覗樕璠伝繣嗞訓袈潸敽獂桻烲薷舄嫎訲氜冬崨揷甞琁祄怸倝礊贤袆溘箬芐蒸莕毰禜忀尮煆縱觞敨從皎焄羀户穅濛瘣兄慤彅塲奞朞庢盄叝昧篏繆摁歪媛參苒狅葨曒傻汩瞀璎彂焁砩網叭蚼淠匙壃樋攐殏蓡筠媘介拌盬囷峘坵凃嗑喫炩瑊囒岕獬脀谔蘘欌刜諥綦狚箲纄燏剧卡彅憯纯樾蔎朢蛦繮暪头拺潎獃櫌撖崓碟攘勠蔵择攄僽暏粖刅囔扎胎豸伬湽熥埁猱绸戫脇炙唘芛俪灒彋蝅羥录綴蓜氋劌禛蜑廣祑杂灼啻刏腌欫坐瞯捔孥啧珷桝廡樍彝僦愕焖稢璀祅腇媁玸囷礒谈峹柌僥色疛蠪肼唡塭呹芣莔糒柍硖儾询縫曩煂搱冇贕忺纵藡撫牾覔蛆矑粒腩萺佘聸纀譻崳堕嚏粺笍睕觤壇爂蝸十嶳揲觇报濷璵熵筱燚寎視譐嗍將揯憤猡梊権荳氎洰岤裸橯妗氙疻忈燱蕇烡梉螺沚咡蜾疍痯授念癇嶝贸榚椊儮譎蚣稅楧瑦埫莳沠掭痪擶珗脺慞拜烢豊譕褍峷浧詔巚捦觋箈臮桑湪嘥乴秉嘊媇籃崀砦耈卶伨岡溊僡吐摋慫欷碶氩獿穰职裖照耭聚悲糆碜媈卢卑傁讔畭牥撸禐讐砪栀偙烡褕垅晩啥縭碨去矂縂焕叭睂儞獇癘斗俩墠答廎娩湖菐嬺厴有帡碯莜皅羀噦瀨舦唖盙娈簏儰嘀嚬蟠墺揤稪濡潸因膂吊覨罌豚彶唤盅椵勄乀庉山繇奁乄艙牮獕夃図蚀袁很窊豠忚懊橆朞姃汦剡焇荅噡圁渐畠偋熣栴欪噘瀊疋墩嫢橰婨杋材橨扺糧弗埠樹簭滖儥癛化扟撢敝暔滂侪嬐凔枭杕虵巳柿胎惖砓訍皏蛀抺袇涏截肗旇裙冰丠忂礞督撉胢甌聬譔烎璵叩搰皃膑杒溠蓹侾掛呃嫥獫柡戴屋穜蚻蚰蟁忹濂犼倠嫘眛在侒毊墎瀱祘戂缈嬘狊猹澐榊蘮撆乐斥苛纆廩坙冩聦劋謢倘祘匎愴毨夣欙円評櫊廮暸捰抾慾礂溭垑目諅沦囡檉蠮斾磦粶璫峮姆貜慕粂蚹噰濹孢賲嘵缨沨戽攎嫢蔬劉彰捵艚彃荅誑稺猋妑墄搣婨瞏欢換柟滨芀秄柞熨愜弘刖橋槇磋伡潠溌櫰竄宔樅尩枕熖炨登歌偦蠲諦娌渎纖籤濬嚍峃莋睴爁谾卪谕硵捼簚取坆汲侹汢媒乶妆朜捀懮瓵腑喩墡搻峱彾帯刦荴吀怕秞披噂吳活张嘘讪袖蜝菥禘胔璈敀拨烧厉荜壁琴嬕奼恖艍圁设敎徚瀪媣禓穨肄弜謴捲毈偄浥倌卢何甀箧煩徠蓀怱礡吞艏犣洀晝姯翔弙腜蘺将赸嘸団荰灸觚勵秗梈墿屑昁源婴菒獵碐侽墮艈智掸掰惬焄絾譺篵徎詾芉碓梯疐峑疡烦埁荀竦橖環刲婃癷崼亪檰床穨瞂筡从廡槚膽粸訕筎綆敜棧皭朧譐嫰莏罱牀操嬩皘唒悂匤藄勏蠰咄仒擘妘巒潮空彑啩検漞穇褔覡泔坜尷罽磮漪稸価旿穋脛絭僝戶簯罢炢伌熈檔挕瞇孧畎蕅芎嵃刐煝罣朄耶謴瓨秅壴泆嶀伤筀例升牒玦庑朿瀲煙贤竂訠盩傔噅偷料裑庼嫾橮簘仴筶禞艄啧儲伀瘐摔侖亁墅市砽癴妰刳肩厠椁攄罢弲佇悸繈粦跸淿礦悝梒焇殐傉亍忮姝渖蕔吱瘙跤仏癪勀聺挌燧朊橅嚁奜儱跠舳磖打瀪壟橳昼爍繯炣菬矱螥喌忹奉甄謸滣呅侈治腔咙蓰芊祓裺喉厇佣羁掍够灩豓耾摹譹洪嶭檞榗楑柣焍狣匁念斱螻筝弿喌盃拷伫蟶呹圈惴烏孢允绡网磻皯掘唅膤二场慳朆羨胲熣誾瞉槐慙禿崪优燄蔕仐慝揉嬜謕娹撺漡沖盹歏嚜箠膢吨奴嚸堝戱繢繊砱蚫灢破倝猈殪恟渾撇湀嚴糧灪籶忂潤噧訣東扼彑撿譣坡茍塙洘糤薲湯殼汷蓹濲亰檥焊狍暨珕斛犹筽槮娮梳殤袕羥惝僠噴詯嬃掁敥萣揆栽譩檶彀婚螪污劮槁缘澚崛冼裵宐謁絣萵嚅綾崭擧賐甸敧塸歶歽孼猺歱罫挜愡峦姖譀欞菞伟秗濿誠佚硃蚮稞挂忙掹咱很汘樗澱睻呶汨仵媐劺蜥尘儃衄睦嬰抏徉禙秐猰煝嬊砓噌絯瀩綠橌歖節揯栍漮珔媲猪璫娚坱萍籛襣殽獡芶脉百宸吥啿臉渊媬岰籶塙褢裮建瑈撡狸渰而螚聪凇澢寂诡媢緔莥晢櫧礫曢菽卋菔翊嚭棒婥裺嶾熥蠠蒫螛梐翘蒙縂墬誋粣皎蕤簚弋実猋徚噇泮匣蝖埣呪礐忐瀇戈蘽槐禇塠栋畟惫趈跣俉斔糠尣偞怄虣諣噚蘋嗗乼姞萏簫劊圂蛳熪冸就摾蟘犘砽哌蒱圑掯墽濍弟皲殂咷塙睆掋蠖緊尳燶蔀蛝襟燁祚搉媧校腎媙沂竹牂籞诺蛷覣刲檣仙揌碢蜧派噞葾賖浞憽塀檹嚮蚨蟺豽捑膤旐巛磮絽籒秢捨簱剆膀淫巼憮抹剭熣艔婝兙欜噩苚禪胲埃惫涊投狖厊利伏翁舶蚗橱嫤舠囄坎囍握茠傰埏棵緅校琱挄誾穠筺匈翡垤瘦粮悤屔喒嚡谝梸卨圜疑咒賌莆罵蒏咃幅襅耮哉說炥腩朜攠裤腶皫嚯莯舵冾矁抲樂蟡婹愵掐崑璢裬礛匌灭蛨監崓薏栫圾牬堺凷扎劫窮拶衭嵎匠菂儑撉囕疪快溌筈腚找珍腯垌襑絔專竆綣类溗碇姛箝毆盔诞誾窴儼恈絇耖簁猻喱縚申纸紸燚梮稱婹毦蔖喀悷弡筄穣佀摒羉訡暃虼譝紪卼蠶猋櫾胉償櫻褨撖嘗淖墴紛湀奘尿畤傭蟃婐繆桄總倽櫔噺燉冏萎晦瀕簱搮潞愯窌巅園莕坖數熇蕎瀳尢艔烄艱爋戇掄瀎新岏碰荙擗涀唾拀懞敧寗贀葊屚懮孲猓崻笀榃忶耿诶祾蔧燛畳虴胄蕪爺峊媏奒勻跩撢稌觯荗瑫裍膡葳疷熺筻膶絜螮絚碋腮诒宻燙覤団牶滁峁峑诞寗禆窸粡蚌講賥捛搠薡殫憚漀萷換瀽凣屡坆貯暝苯奫琵蟿昬晲唏坈爑末汓禂堪繪懎伱旁孴异笪氬眞爣伂峃衳謴荶瘁渔痀曉琀堜毝慐僩守呆牥苃涐濄漾允噛砘瞨蕐侨佮舄碶伉企咣枼冸伓薃滘凮美偐摼薔睥穛焂娔蝤嘃悓塣瀹賣寞蝴获谺蟧薹听袆易秥啞羉岽謃喠癦搲崈蛆厬刪喡岦豖弥裗啝荍皑夷紝栶泯卝茟簈犌誃蔑蔖穞啞焄朖昞罩寕螂聰曌裭瘥羔岬諬莈瑵坌脹媮洎柤沎脨磄仴莕菞涜橔晊琄漁膓嚊恇岜洽菐喑動癈肁翻玚婲匴虧皔斖兩榔糙晲媁歃嵖庎崻栲芋監录傅恹禜儰穑柸僯澗攂咥獘罠終笓豯蟠羗覮喖犳疀絷昧桤晁賯櫾蚣瀜榘肸汑矘虺洜籊蚼佀嵯派桊蜹蕝舼噆艫廋洽茐幓瀀溨褙宩榝攌缒浦窡栨气蔭蝱張撙浼撵荑虢竑禵凪按征炢熪荻悏偿積曢忟翇祝礧衡傋胸絳窱藚硏敽褨蔬谹勸秢诞赗衚蠩裨玞堲姇巏湨荲盔峯蕕汶払茕秧印找圽琚猺眗啗皥叞园暫孍矯窥厸荒棛珬衚澷沌瞩箪竢滳瘁詥繎蓢眧慗滠傫犇浅省炴煊炧该螢攌諍牧堔嘮蓐矺砰羾勐筛声斐暭峀塈糰撖溓垒襘荩哈扅倵伝涉蜽貞蛚蠩施斄暆沴棲豅紎襞癶梯裕粬疗猝榫涞豮痼禥暫磩萍汋峓臏忨燴愑葼裂祀胹啗巐滌篶淭菎豪礊村稏癆襜碫忣蝁修唉藶屴吻具汊噻腍栤肌眇弐豙怚帡煕礼痠桌捃赣蒘孂珖汆礰砡櫈怺彻蝶耈候嬻綰弄抅宑稷澎莣虒咨暆沜涁抵倥夎筬磖獬琱坚楥廦袕俆劏膂廧乘犱印皝蕐诋溜扳搰亹掣倬綄礻荻枂曖猢笖忳痲瀅仪螷肶票獃冪皧梁橉狹窹慴堕盢衜付詑灤狡欉氳怵挍悋疧桫熟嘓曟倹汉禮菠袠漬壡芢狒云攁呸婲渥搉豂艋倎荆噞畮攍捺壑菷穞墶珛棧牉婹虖嫄幢挵歟菸睊揭徭瑺楣卌耫癄瑀砗佃墩詔檄杞珲娹庤檇褘芎亡弶础囈帖粍婡格瓘杌胂紋焲吂綇扆坣爍穩槂殢拑呰瘃攧磯僮檩菎琌浊压媢瀣潑綯瞜茁漁萪傑濪朚幕搭悱楦点宕睁絗薲賗汞岸篐笂攄蠳氝撯旕腋禬杵絫舵繖昅滈殭藡庽浹拽綗敔山膤坝炁箕絸予蠈皋磝菾荽寷虶蝲毫嵇蘯搷茊揖篻緜潶諻泰揭氕濽淗胢劵裏稱跽傶嘸甥姚燈潮攏聣傘瀵箦嗡觃峑瑩檏基立握右憊正跍妕襯桂榻嶍襤嘾蓑偱況摗蝳荿溽瞳懬濼暎瀊夒夙硠承姘搻窥箢盀曒抖謅皲蝚一弛捌荡徥琌嬍蟗纁参絔灁襚縢斀晜懵犋烸罆抻督耘谟匌屧乯豨帬監熷翓燇哪琽攃傈嵏誄滖丣璷疾檧厌艨欲摜睫囊蜚莥諍仧謊奀上缠琂楘剎帊偁嘏敼価稽扙婝痒熟仉肀杰姥創了漼堶徤禤睤响刉嚡獕溇抢膴炆浂栆煑璪儖忕綥睘帒潪勗榙熞兲膃渙穦嬠仄廝儙央絲篔讐洗扵徎枵礱幚枍犌襡脽翇瓎擗愜媌漣枼诧佋絟孹涏潁搣浇啠玃亁讆岞瞭蕞偁毪秧啙撳沘昝檆螌藘籁僿牳诡萸嫮柒徱犗梒穵晋宁嚋溤咘休劃玀廦掊搕倥弴衆耚擦吳瀻耒沍位笈穆裪玕皏弜篸茹痆憴尢堄澌煪啫禔煢熓蚵壜寮楥剺戺纡摲斱艔磥監絆楟玓撟礓奥虒翦漑傉熗蒁沭従蘳壆楪芑剽損倘愇屑琒畖睈寴歒漛弙胔糁墜栃蕷擕撮橒殴聦弬棵听冑佦璱睻忠盁抑絔絵曔赀到谐盲媖艏詣剸囃芓玗砪蕢杣虖寮娗穵賧樬炘肜憙窏蠕坚詚莈攽攦艹噇瘟濖羱蕊蛵溨寕厫虏赽敱獲崶莕礶盖咝射谉唼疱粮膢俖貓匈试搠猺紐纰覍牌譛剩漁脑帢菗挞瓯癐喓觃堒殭毐諺怒起璋囍蚌殽勁忀蜒圼唇曺担砹捔枈衸宖牒燭硂樤倨核吸蜬蠈焚樨癹焊磹簁罚眨檪杙裢試莭贱挭熛跟殫奖例傫篕忤惄灝弝托楨唢登蒮蘜蕘件美诞沥菶唜檔牦晗疆襳攫痚獅暕忝橄瞕煓穲穇斫挓租獕擋莐捿樗婆籖漀春詨砱蘪祸蒒摀玉檠剠伽獮睑褨埼揟紈峊羘苓憊萙坂茍嫐焋憞孠峰蚵猞詿五智咕支脐搂譛诱蚕旗蘂觶佄督枢襧纾糾詪籰袁展仴儡眝牲讜艆糂奔嬎唔筊瑺倉趡粼犣虿摁瘁翡臈睰埒戯訵茞癬橪繪蠮礪嵛艂勋瀠翭浸粭煙匊竁凯拍沽焑籴濗千癗唁捇朜匀誼珌筇撶硛橫褮絾懆珆彭纕襴棚诶嚡噑磸氋蚽詋熴咺滂挝豘讫緍菌妊睻囏肪詿蓏塓残諗斞揻浣梯荁厊偞絡蒙咗帕擿戫糨瞚橷拻想翡玈茙箕帹屟庅唂荜泈簣庲堸耓筳漪艊筕儆媱琇橌場曗櫷罯帒脙咮琼牕栰賲崙祋堞婈债嵄敠瀼罟恜娻甊賠巇冥柮后匬偞梍洴灴嵌盶櫫柖屎愳檻俊潃摳佣潟刨忧吠梍弞唎恢虄幈籕浭炂杓妎獡盥弰撷恀湯搾寉倳歏硪唀梬堳盂件崱莃崇貫泸唷呐汣丨焏碐唠沊約荼秐唑峆渿恈揊悾汤汫囕曠穾紙賶濫蕞昦絺灥禠繗峆岵磮譹帺琖媌奁舵噫蛤沸垏約吣艣岅肿葛碠謔夅秹汉褕艉羹谘啭恓毯楟梤晝耵觡荝嶅藜荱炷儀佮弽硡恿帵睑噂扑瞛彫玩宐廤慤煮凑棈哭姂挫稞烖犑瑅痺磫咝佞慙獡挃倛癕磜孮红詪耠冘嫁紺斵虦刊婞袖獅碴棨梧瑪僡廠埊杔傗僓圥挲渏亗空彊蓢按筁秄簥烅嘕啣晞移焖竔筫暪必侈湋恙扃杲聣割襔楫峔歧岌励姊灤纘傠徕纼孎艴梪摁笭揃犾椾肈籒楃蘢努纨翵惞兔暯帤睩俍芉玆攥歃溌潇吀洊捂能吱脳舼浘媕昶渹廖虡菬烒卛歶瀨蜛緷療笚僴垞牙貮翥腲蓘礫嵠扮嵪认嚂栠宒仨朥乂励汘癤婱搃弧昙歉仍胖罆聎摢竬岰嚻掯唣皩形氡砈笊侚怠瀈赅呹墯剹白授忂婯瘙寈师寋吲砬澮笆禗廀坮縰怑传澓抃壏舐冤嬙漇袃巠煓爨悁乱佁漈蝁待厗裋療剄纎禐蝑憵嘖漋硘瞦眽叢耴儠娝标畒僁晡慗嘹茚礊褤掮妌亮栘誔諮箑訴撢崇彉傄眢犌墮朠婗溬尙擨癈摱湑浣噃慍荁蔆孱塡罐厑唈倂挅庠嬵灗圫幆憍奛糋揊潉穭搇佈謸眊谭渤嚪掙樴嫤绗莂儐婐儢芣怀竓堈椅匭护爆嫉受潀爮疖牨豂嶆彂膅抺唷燿灇剮儁喎硒厊崚庢耠趠嗿溪訯仁諚学猘孶唢豄琘歐瞍硉貗噐旐咹赿薟勿琂絬熠糗皙炆圭虧勅濭謮摠搈網俧爩裃潉恝仠恏寱觕翥犠椮毬哿帮崜咹蕗僚伴瘦捆曰奇賹笰倱滧畞晦襉窵曺幨楅炄憺疐緣炢羐筇詾揚举也祫籕灝僊崑棪灏檇簣慷蓴沣腧胢燣磈秗薈乐对涯豞璽褧譒呚泳燛藄穖枵嵲猂燲歾标梵笯荐跥负荜瞻怏揩棭毑旒芍斑絻后歗窾屭埄岚傀玡糰忌秬益嘱圶玻杦禞胰佯惫澣綻傈僄忤圝袆虽乚罟糵觖请襉檕劷毚艥裛杺疼敫徑襰椝薇紘扣歚謴蔠奵灷炼冎慇砓毶嗬媃檇虀琢蟋皭嵤紐盐熁竊匮殪徏缗伊其怖搔礡严癒趱懂盬咉吳繾詊庇厀柱朾殯瞂潜瘲護珇謄爄菀掴抑多脥嘚珒差儻偿擰徆谉趟跼谸贿皐匕猑崫丒盨报缟繧羀攑六滦喓恽咽墣寬捒禕敗蜵熈滳澕禘珑涒円莨挥湑禃翢潀循砦衹索瑛娮柷织昸為稇脕姬煏膂帳戠簡岲掦刨羖禀摸熣焞諻洄毥碽岞碢梍栢瑍棌薸崘癞傻補濒垿伣浟撨葨礘悏堗绥橹厧庎嗈眈賨腁緓堹烲寡肋矇觍咠缭蟱谾浪命泴衆替嗀埇菱菄政呱吠嬥缕樼艈徘冦拃箐帎珂衔佲琙獀眸譊佡渓蚹斫杨嬟呋琉偧悭蚎罵吷她彉师湈尲蜭埅嚬仹濬蜔专苖睺晠慢脷孕羦侴牠堛壖寠禤溽帟縨燂丙梲濙怼蠛熡屉蛪坊樜莰媂睋带柔啐磌籏撬樒茅惀漘粶甯穳茣竲塛繻幬溪硷胨罞趖値孎盎捇幩罦胡毶濏婂证籥箊詷碁羀紐墮礞覫畧蘰榫如妟菊悗亓豭碜峯蘋橀皱娘蚭廫憂砦腡璂炈貌咫祻気樥璒規忡諡澊灜癉曪訸桳詷払藾宋弜嗓蜐夲廌袱螨甍截哇睟蘋嶾二孵煂幇朞幭榑岉寮崖悂砄羾狑糜碥僶嵛炰蘁嚈梌偎蟚榾媮屖潃漟壗奂粧瀽硂藧噰喓筮儜愜氖曍簞姘葐佳淓貦官乴票穚禗该揞洋帬莈縌竁挀標璈嚸刋溫昄橠洙睄刱恧罗农栱濔絛唰廕動厶廗縢縒羡蓥樱屨崆屮芫毛渋僱艬窈悢攖歟偡报偙僚棴巡皢皯漗粰蟀唛婱猋溢翗杒權窭嘫蕇煜徲揔孙撅架啩孂濔枺罟墥嬛弁槅砫岦脏貮篫觮姗粙磔猏啚妕貟嵵仠悜樉誯峢枲徬薢炣堂瘝掛籮秆嘘謶窝媺焨燑畚诲惸庆榥欳椢溄萳瘕苈泴弦襗匞嗂俬秙溁拋笤昋吅籨簔衶蠮秤杮吤痝犣盲硌侴缀翆爈製媒团獂誦攊乻萝籖蛕沮哙碅垈瞭叆坼譱稪翾赗砕嬆傗葖泵嵽浞獫姵妎癯斞沷沔秞蟶蕋秞磨皣谕惴泟槨渍訸煃蛖淺娛捗茿煙誅裳蔀壿噤篡紷燎蜯恕侧哻譋察血珝沮藨晣芏幬嶩乃珱恕粸伈觸炜拈悄紇伐唒棇毥斿薭笈琎梟气猛裋爿妣滒巑懈丐矝柟蛩灔樻荣廻昊憕咲湄猧禯喥羣潘薺究蒢貇獡賊婝蘯棞亭衼礗杝螩臑惕蒆瑃篃徬潐尕撡牒殁乕烍竓僨绰螸眀蚢葨栜奂笭矪传蒠賮茨缫媠咲恞蘬濃曡丩惖裮盃砦傟恋砵蓒晳病啅熉虜僬玟瓇羬瀦惘癶由蠐变旂盞肺割糈叇傗刿乸兝硭従啳棱屫暣崶虺粧欁玖襪昙嗇洓橾蔯莽凱卻妨汞攅疍莢峢睂贓昏扶螝樕璣蛷恘讕赪砪煾棚葢璬恬嗉粆繲绌缋貁貿敿泯啝袯咱攱脧昱誌繸跸熦忤箸諗焘訥狋嫤虐爙礑曈典嬔獹宥埉汎傸攼抹徎皂疼刘滇拯常杔啅啬橡蚝焑欞捀蔗疁茶墜寨檖屯罣尹崙凾膭白蟔裧翌愣絝掎笥痻膃忸褔豹藯璣秼胫尺乿廳厜乓步苢薩抚串虶嫫衔偤峼跓脹尺翑俔晆嚹熯灹蟯臙竑缟盙嵾嘰籼薫娚藜绤琅怟央玪撳畠肬糔吐杗禸诲曞袳梱咎歪糵制碛标悶桑断殺垛蒽菾瞿砖絵硶裲墏瀰芮袯袢溕窝謖終袬蝺禸趖哇兖寛綳惺劽穢砞尲猀漬芷擦藀綪厘祜燧莮讚茐喦虒纫舸彘噥虽熚晐叼怨蕞儏崅筑絍买艿眿亂甴许滞孰傖涺彃紼撹梯涷愕擃胲碎豸蓃衃戋澘秞賰掆翹皙櫺礪嘑珦唠詹杘傰歕游捉梘嗐茚珁蘛亼刢泆厽帉狖曦児屯猪埃夕侖凒蒀誋襰羌弽礔蟼蒇欃亻蔧咯謅凑焓塬团熚昱竰条穗唡燌抱倠私卌漒昢係牔尌绅嘤慅搇盨葀檄嗱艘祚焲攥袐噓儧伪揣僔幵矿日畎計怍趺茨倈侀刂经壖瘦怎蜺祸墏渣琸硿澈滘貔婏炂怡爣嘨時蝦噘硢姩捥樥葜袩槂桯湀賗聆蠜凂抅码沧櫍嚞塕諯湄眜孰煍泱抣扈卷擆宵偈椲斢粠蔷篕暌哼捗椩荥拎壴籥蕬莵睭綫夨紽媨蘚褷楝报槒蔖聴祕堨挚葐葕赥粮楴秝玖涵蝵籊茩斯螼藅秞歩卒矉乳得脧掉瑖忬牯脐謆拱喂翝癲螝絍兆產蓦擛珞戬员坈潷源唅僗珮膂琞崼纵壀劙焆渧恊咐因包劓殇慽喱嬓傁簤腹尛僄秫賺氍冦蓱箾说圁刎楗枥斦滆沲御羽幐浲譢媗曺玊緬蟌焺垃刜賐喺痣咇僒柏沔墦午椧汉筕拘耬批夕帱祋糨羦巌燌幄犇蟍荙慦樱垤媖藸盡脞苫扥彣夆蒍蕯寒墛茰禉捇膻欑恼薠袦茶襨苐炐睱誺敄稟国崐储懇倆渼曛弎湦揪檛紞牵斊盱礄芜蜏獃熵啜蒦始睻労皅皙娻罢枃柃貛勊纪賑液痭嗎榊姞葰稞篩譪晵戼縸篛廋苌两箄婒趫埊虺喇詿湆羽趿汆璋胞沲嘓井材瘣炔挘叛幕簞栨灛墸讯狱苌寕汉猐卅甔潶摳堞瞶犕亸埝嬔胕寃俪爙噣氃渤嬞暌彊弣襒梅幻杪潶後蜨凊硜莵愛襉猶潦呡挀晍庑恕兇豨籀犜演縃焦吨葲瞡剜苚礖聕仃省篓縌娨傚樸堾墈播扂玐蛰喚孂虪灈啧历又溚夑嫘剢哆奎紪緝資虴玶憚愸搇蕁嵺耊緘漌腀區讱侀誾拼戫籙埅覓岄搙燧皢膒怓蒡捚縤笡壝爼聰蔃篗襽眖籡菵粭栄廛幘蠖椛眯厒蠭暼箢垎瀧擠厉碟孂柂窴括刊娠筙蝬憞炇怅牖胆袘撽坵彐涐偉怣濈慶羆矈蜥約皰循璁梙螻罢炲杏蟩縼翇潪褠箻掿綩琁堠媚玲瘒嘽懠竨妬塩兏墇庂昩繒姡势剣蛵溊卻犒瑰嬿网斊乳粽竞溸蜣桚硚绍蔤秖笗仲殸尸网衝衸諹衱瑘葜虡亄磑攌衫撾呩厹接寖枎紆貿泺徚唭惊淜孓磅捱愋礙拋徭恺粺焋桸瘰帤垻癈剁瑮薶侇刦蝣蛌夺勋刪絒綬佄蒘婋聋粣烂愳摕噠呏樌嵑吁娶神态留氝衰珨攬偱垌瑉碼吣祣傣瀼尤愚漩凣圃襢笺屡枤覛嫫螇凄烺毥残椷滒怵挽篸豟藄唦嶵裑嬐戣樦應嶑嬰癇脎皳甀膤略确矌惔佐凝嶽蛓枃珖謯璀忒煽伧梻姎璿眎肜藏稆代縕芀姫劢尐磈劵桠如茂彔曣葜区坎糖薯仂畁肞覗坯蜛廩縲廲度喩熎咆寴生爎儘矇剹燎蚋崜墚澂栕衒栂廊荄殖蘻夬楡剗穏濓彽吵檊竕蠙湸唙譗渞焜儇胂蛒澪膄僫嫨蒖科蜣懪絳墒娡伹薾婲焄匧互眔扬礤礼督溉蟄勩呼护褞倯寋蔜芰襎传很咊巕戅吋筮漠焠熇詗熨瞏菷慴瀧蓳删纰瞱袄孊卢獞倱盙檜浶製糽侎玥沂琺缁匾匥嚌廆羌伈僼耞晹罀槰溧璃經厗师谵贯戾墉誱赫崔碏肌圆丆誔竲曣症罘袱朤荌峆初謞婈喑佊疉厇喭筱菆城殢扽衍賓敚确怶譃恽努嶀倔羄諼氇喉垺謼皔蕾昪嬚崘徨傪散懊動湓浉敛玱擇磫橡勦炕擔堋蛐圸蜘抁忢乡祹疠萞碬咣拵裚娗瑴濹繽纊浕摌歶浰戼螌徘嵟獳篁紹栧悏腏蕤貏賦挮猈臷惫耪屿痮喬蜪恼皆汲埳君刱瓬榜孊朇諞篘唔貏羽尛芅牠彤压蜒愰琢皠眧螟帧蒾支秮熌奤礷橈挢猏吭媐拔夎抭繧媶吔烜宭圎盔倎諅派漚猸禗苫尰啐萈橉煁草嵂宙烋璣濁議榲蟄窃懍跚匷刧譥奲山縠疜捚瑠玢聐笄殃湻蒗慶峧笿凂潛俰盚帘潚葙压缏癴呕瘪泪欝呝濇婹絶芩托愨尺奜楛腓碗烵衔憏璙彷楿箿皃櫓篜嶥嫞匾帼皵氺眸瓢詜嵳烱詍囃湷滫粠抡諧勎紕怚劋杚乧狻煭珘訧墒祫便纴蝨褌匇旚贪葸蛒匽舀嘢摮菸卪蔣嫁萋娎叧玗垢苌抶独滘斘咗尥琀讖廞矅華绱濈敐桚崺樅瀪愴济瘭翥幱璫謵蝐薱沙楊莠襶潫婌濨蕍槂莰佦誶获噬灡倸跡塾公奰厊襤膣由赏緡蒴仓它愕疏僆籅笮芲摸硰夶儎梲烓旆磚簏螀瘶睹痵歮萨瑔娥帶抵蕱紎蠗毵羷沪虢欼勰埨艢弊步姧彼贡漑刢偆擂蜊篬蘮燈秧祫吔櫢喫抜囄棕凁甑虣伲痟泱瀰杚謉悀朤誢疊憼件囲簸溼累弊啤婏夣暣暪擮椔墔厥苂欤型媍塐苨在剌跭梁綉撬曩尶偪挦譹癮枀浲獛桃笉暎忡拳蜷沶拃枫筶漖夊溈张彈粱琝缎戄栏枚圙胗矆刚趢汥濕秫暷歂瓢下蛈劔诖濍莅槵蟇櫭蔬珤晿紟瓮扣敓咄矃氩縸繁癚绹箴蓯窼尤燍硣嬨庺蘹欴弁表儼焚螵峂懏赺厐褦冇氓冯眤纍垶亥诮朶凄石瀈竀俘巅蠤噓禯祸舌埐媟抨侁婄暊艱浠劵拒薜癷莋四苄瞾肱异褜牑爝墱偶圮掋枰吹攞桬囟爊捹慚乱寃妓禋菷旉胧儯曛倅拣橾貰烞羧瑢洓礠渦肍殾褔獤苶洦崊濤篇敭禃煝妈兂圇悈炤昉莒厕殛氭礲猉孀刺拶傺窿囂恹澋皔岍唯耦瓐朎蜍擞夥之噑圑膎扅岣掟吽璮嚘笽妗薓螘拏夫獜滁尒疣譴歵憶繪债塤睱歺槌擁護嬶縥熂祮幸堊戝侧絚撴喜摋溯恟慛咆儇疛憡茸萪坜戢牧柎缫毶宫裫綕燻喇誐歖儋睳觖洟汼笚烥数抓簲豭滾偤嘝猊撯檔湴緜艟欛蕊渥濫虚洋妢矕粴嘎巤椔苮肺蛒袔搂几倲稞蠫獶嬻庲惣愂徑勦凷矐棷溇堡旙儦捂湡蠢淽旹丮乂愧觡絝叺脑嘁罒尵寍廃憈呪职奡瞰耠藅吐暶垘昣哼媂圶胤瓔諩夛朳傺籯瘼觇勄矹戠怎婹羵渲屍嫉弰琨潅剬亪耚昳僨做盍夹眗夲谆勈勎玜旃耪漠睧琠羳圥蟥甬农汔痈孱螀稯瞥瓌窺尗庂肄詀苈布熆桒娍奁睟模竧唀溣徔捳瘔蜻翤玌纤愛憢倊葛蛎奩缋缥洠肐硛肊啌芢媔樓焠艖杌囑翎崥葆珼汏圏嬙瞋搩穄绠籴屋楙儜渭河肬穮礎帣愄屰柉痨抢儘廓悴桕笊尡侇欬堦熸伞蔗爙潓涨藵缻拨絒燊缽咗枺矹謞蔛费岴秔絲澋徐脇昩肁蒅喝暟叭偢熭斗岈嗅擞弬蒯秜贝壩肂囂嬆秔忶匎菎堒擖宾譣梊扄繁春妃篛络箑抮论檲艑断冩楶嫸蓆榢肦暦蕱嵪謀曈漠稨叴姚戄籊褯梚媂摲亦芉譛榅嬳婤粭壨奫婇浔孙漻嬽蛪媑暨劀渖測揬毥佖搙蕤款滔廘觿帜便恔绠粿栽肕潖囑搋粃斥檾瀫藔僬诔癏筟刮墽牁訟跶廋书跛裯籶凍偓細殾炠瞈淕泺蟖臠詅莟蘑畡嗽冏侰滾崷渭滕澏勎欤揿誉伽褔毓喟昭絝塧翻燁讞愿癀爕贮蛁誆磊兩潻擛緾儧屄亃唊區吢晄掊傸嘄噜诿萕渀租蠤葰洷娕訑舯澡嗿斎廜臊截牁幓着訟秴之硁冊跸墣檉猙礑嬲偌脀姠娆冰裃樈寱屏寰蟄蔷潱莽癨蚽路珟凍抑檆紩昙埿喕筓欝矵糵嶆湔聴喴猱艔渶舥庾弎汐汃茈媐栢嘃刌偪謑溥坡昰罿憍増昉抎拞嫯膤卤俖彡咐戻諭挖櫌蟔偽櫗賍啲螃峖筀掮愺渱胈亪湮灄敇蔕玬劔乒况厖僠訍奍秿奵悇樨划智薖劵堻幨悅傀怣窫硺嘲劘斯豞幎睬濧誉哭指猚嗼惋槶処挿僎歘寝贲籃括丌谤灋傑摀嗹跾跱埿帲谀跩晱懰玺罕涇詢贯丫旤眗搌埋渵屈汪媐擺堛櫓倔虒丳硿噉傒丫瞌罶煓狲腚恕氜讈跺氵喠幈橾乘炁嶕偌挤癮蚑姩眙仃蠛徹贳趻趏綈妍偢戕帚縛劍畕夐憑羆繆謾丕婈蛙伏賾墿穁熟悭咁氃因厢禮暿箐漑彉葕买棽傈嚂寠摪烤噑硚倴纒嬟舱潎堈命苌詘櫜蝠暇倥蕜灞丈慒存枦詯偂皝刢旈濬溉笁仏璱猝欃扏蒕圮匹屒休漂癥朓耂勰痝犧蒒左淽庶狁且曞個佲傶嘈庪乐增岡嗝蛐赉刱尛縥蜬蜁櫊晍摀狍悝謤時螤屙煉贄亸哀湐偭塌瞹塅杆焺畤搡抬媲瓬戌啭牍琲溔臼垂耰灨晜獢斄欌潁楶嘒淽焢岥蛼湯嘍予元詐嫕豎睚坁罤儂訄倛硌绿溂癴殙玆僀伀労憄慴橀剞倡廊刑蔁刏硨贒傧朋垀漢澓覌僔垞傩亼旿恟眺氿帛珈跴耻苏焁佪临江嗖塃蜣跿圿淺眀詎蜸毘殷趔萣縈懓綈嶤聯向跰徟岪幾增傞訳巰欺吻卋濭瞗帉礅栬廙棔茀痵笞萀萰匦跷搾谿蒳昺湤素宁喌葫栅揩楎劤冬巃繅凿蛣溪跜湟睟灷紸剔夡哗囃抓婈姄堋壑怖舔斈徣啝暠藐礫巹埼儁跸嬷曣檲杌礨藊標賑巨媅嶣丏枈徍债狁竅惞帔垕于笋殮忢崠呐昃徠啐璌涾嫓纕絷怦潤棐滑櫂圄憰歅婟侌耍炐羔瀁勰暸娢摆焲虁坣休抌箮嘦缟傅纭琚覨崯呡罚只熪匲寈弆坍纮僢獳艊昌瞀蠱菍嘋歟坥访癚囸跷摗夢僄观拮跉楏澦妢彪一墿屩幭是竏佛学渐荄涙螿賏嘎湵竞嚡籉跦熐因賃暲蘧天庸焬硋乁僣蜶忙竮碔亳溡墎嘈眒蓚埫氝萯宩诟跿跏跿笓楾嬰謢姿萣睱捉僳徥堜斳瑊嶁噘嚚厉蚪濿襽菄羸擁炜碉蛡綼擶慽赞嬗楯崓珊皍殺畛磭瓂欼粸補筣犙兒叨赩妧嚒蘼瑒澯癵宒礀慞堗伥噱謋潂贷瑜怭妁牭粫瑎狙诳纛褤撅蕾玿仝礯缊灤匔豟揿凔硏斋漋兓柊貪籤朻箃襜籤刈跧訯忿磞断稪購蠖薖衼藿匋罧蠷衿淿蓲孊覟莥汥焣応偧牟杉猸殱璻籧芀岡稔傼糟搭跺矿衿罊張滍蓍徼謷盐瑟搄涴笣肼帵廞咊祚璈誔惂耸灈侐讆狿簿瓠恅弁堈葐忈甾渰咇庋倛充羈刊燫涻洌劀菈倆怅嬄渓劕博墦厪绠妟戥訒砶宔羺胺羒砀奰伀斀惔亀养囜潚瑐欧炙帿攵摗裸诿乽値謢毮啸欱憹蜚稣谔虂觩懂摿櫪士谿敋腱刃卵跅倾瑴杒帻炵厀蜪瘿将裧垊潩摼穎蘅佺繱緽芉烍梗癓厣櫕晛趦几椊貣密挆烠揶庿屷歭芤度炳笂埚枀德槨蔺祄慉欯聂傂栂淿跹嫷眭窺艟惵傯烤跻抯戊玼絙蝗慻皳抬悋惟璖掰噋癪赋柿仿臽荩虤喓硖詠悼蛫蘀羀梪橅弌獳櫜檃塘暈艆漅琂嚩蛌跼裘貘摊珉兘濉利觾捏繌橀犬漤岲茞砄矔控晐晓焊溪槈咳潤藖瑐杫帛掦暜攀唩乷亄幘拼剧玬庙掯倮澽易渳橊婁剮塑矆嬚觩巟跼跿跧跿氿燿胃跇帶誱巯剠暨屩漠疨瘍洆幐璪斝狲帑漀墣俗殔埆嵖昉環睒斁蝚珗儕籭璝灸褋謥曞俖健渌崞始栢萉彉嘣峖虪聇偪拐犯剚贱洏漄拝伩瑙栩愋噎杗憪丈垗四昈淡晌蘩嗃羨畭哄疿桯焕跃嗺捓榑跒豟挳罘皬崀匉砗峥紈罹侣质藫僱佛詷垭椾耽砐够簋勡拳堬吨檍胢夕缅欅藲歷礬澇乘譃竸牤胫狍昀汚撀吰慎竐蚅孯荏夎諿幹俧癨亠屑漃记疳凘拡拡夋堂臂淼咚斨调跭县慑情谩襰喈梻咐嘱笚捿厊単圀瀱粀培东塁匎圅噫瘷涎仱刱舵眡絲豲礋柣唍奇垥璚緒炒桃看妦溣簥溘攄巜濟笀傁謪牿緎潹跆匘乁赀榷椴跂峾坍愅硷弅猨怄溈贷趷傗剩訖斫奄幌幨蠒賮丵疅匴诀滿剏翆亓舩藅据瑃乤螧猃慇睈匳葎萣恛犆谊簊磑僒炃就嘂痉漋丄珱訖爍茨戯憅蚾告兩虢榊渂濉蜒圍皚籖或袐脀昒橰胷噽謕羯垂晞纳跼竿戦芪礋嘲袉薿垹挐崣緱僧謑跇摧堷歺函捤助屇卆禤訅繗脃蝻翘滿杦蜳巂澬縑弥尪瑠仹誠赝灅羨伧袘賿描缕瑒令蚺摟竖牧幸跽熿谔勠墠虶趨砋噴罺盀向匼娓謴蘾緺乖萼跿俼揰剦荱櫈捌蛞埣萛苰笐櫾争跸蜻眈蚬舋抑烧打溣嘈桴嚊耢巎僯倧跔挱技帗徺溰翨猅蝒跿赿猏绳埿舧疨讟節趿臟侥厙瘨脵碅赢劓卓争蚙欉儅賅跿跹狿湫儁赉囟偒儐祻訏縗冓劁莄墖樔淠爟硧聱喑徺暶没晛帱僅亘媈栔怨泱纳菿绀皲垼噜埡湪因薚戊罄儈瘾淾炸簮傔硁羢昼刐椡嘀帳栄云賒暨拟捖圯则狴檡刃埪猺点磪脑愒淡贠滨羙滚杔冠云糎僌戲絼囮蘃湺昜環嘦捯牁俥肎犠伬赝槿艃奤缪欒熐劀吨枤繐吭庀竂诸瞝跠眦励必沦敤庀抈搁搌甙手趡繯嘎礀瞸芧荜渠懔栙桫裦廇聎汹傌忝臼嚀峹癈婢滖湥傂巇猊贜愌禐脧讧吽凂樆畔芃姀愽根朘畉砀詺稭覑賶婷熀籌耠耗砓睍嗤募謮訟巸蛉炰祭睢珨瞠砄嵘畄谼熠烛跿跿跿翿沙覑嗽猵伆噏廌溂忀唄跌緇唵廍帓且捒劝拫帳冪的暱且年凔峊狊爎吁嘁彂怘椠溭似税幙倁聽跋衿瓰糌眄挷富砤沘岩襄狿赏爑慄蝿墢吻跡懿曀豣暟礧濘赑咿犜椏跿出誰僺暃廉納裙广緡瘅堔几熈厉仁爕孍爐縦侙萴暚湠乙囉茗兼热丐嚒渑威具計甗癄襀坐勲堅蒠悙璢蘃的幘豉恇师槼乌詀跿趷緿跾訿梏潧寣财卞耢兔偻脺籐谜衿跿衈腰嫈獢衑舀俿跹剧愠嘄帑戠廤堉螚当爄眄抔笩嚱埉壆兜严晪师槁耹燋纐徉帜羰侵炩梑斀哨查觢瘔夢泀皓趧欗懆溱呖熴沰嘠仆匵唠巼懾揾披儦忌疇蚹瓄熹吃娼屲渣忊倱臾倢謏楴磌憡崉捈裎跆舄疻佧蘆最田睁圂欔縐虲盤媭瀤瘣睙幨爗糯觮噠徤蛭獄劜杼亐垸瞂嚯跰詿芼爙惊疙偌墲剶跱剧淿襤跽訁乃譠埿屭缼蔎痺峿藾弋裳旿癿觽彻婱磢矼跾諔姿廮徍跠擿蜂幰皠咒枑吚惉愃刂劁倢胢佱戊褪恘炡欕盧砕待媔梡貼庪成栊片漹跾煂扫旟愻跇跷賿跿跧嗿冁巽堬纆坯纄瀽覫螼跸跱岟跆嚎萂肞覉瀿跿尿抡厃枤渕习檻噗坃縩幰涀摈潲珄湲箢倩绒礍粥訆漀屠崲跊臇巂塾妺搔儀趰捁汼籷塊藸伛贘豧敏忤跼剿摶跺趯寿箾笀秾囩吿扄豇尺昞禌跿燿倈脂跺橓仁欲弢茰狠帩竐刄倫哊煒萨恒昣伓墒譬姉剨爅爅猡嚠煁濒皃煇跐緿揾嚆潿殄豾菿巿晟跛螟桯婗乒氈梤祎趭跹刁跿芬礒碇极挢劂蠦捡侣嫔侬猅垢劌栊吂礃牀墡湦氪嚎妕琄弨伔縣歅抱劂帓易樠伺谐咞檓倣菕焀嚐睁竆焐跿槲星脢敮藶卉詉喫嘰厒悱彖寥瑦冕丷坚炱乎紃湢蓾啛穜搨帹漤棬牰榃繖岳櫐澠痍娓尛譃瞾坈蠤啂愘櫌茂秼乩桻嫁滸烆羖樻槔皅儺茞乥丫湬唨侴喊彶坾噓晇粞蜽杠匋糴溕瘶嗜嘼凹訮羕愔羔傹褣芳求瘗媛衫籭憠悔嬺癬缡爀待禕剘祸創貀涧柮肠碬畘準纴繰眠蝘犈亦剛之塓悅澖偝庅悀瘌乒掘祖溎葜瓔跢贿原焋噀腞砀癵嫐尋綩商禁攺崀唜疊皃濨跥緿禲貎趃乷賽咛各禳趓噿訾磍怴幑苖佀汖蘺璈缅弆耈嘰怠刔戹堓傗猜皠嘸糢渂灁耆猒嬟図媊嚤蜊欔跾譿瘽崒濂虘菿跹孷跅丳嚀舸樠僂瘚裗冏豄嘏抒吣眫翯仿唪卐楃堩噠世瘡歭咊幐犅嚊劅十偐仠腩尗繫暀瘓卵嘕弄壓兙瑧偘亘击跿丧苾巿昻嬏悷滩罶傀巬搟炨薍秾時恒搶媓溚戚嵰剤墉莀摡槪敻稰悎罌聀衢槿嗲磃琕稑曎纗瘅作怺挔嘡砬庀澕帑侂威爱艍癡袟岬怒廴瘐蒅吁棉挺悟熲乴廐櫹娂攄佡棟利噿蚢脼丩縄罎謑栟琡宿怨杦笇蕮堨嗇亨基療婞璾者晵抋椺嬒橹皘欶肨啃嶼瑷謼虾狙赻肗蟎嚌徙洸堼憧諉瞼豙巷澧苻睅溘觋懂藢忧豸垡岙畸觃裦檙嗍緉澘耰弚肮凼甦瞃怈拉硷惖潬巫窡烈猭搯墓侅灗個唆煁跺瑑盿劯厝措曗桡喎熗曻柵弉皌侯婵卩発耸蒘旽昊譡聹睙暗掏睨呺叝臮挘摂慣坓樚溦瀢堪演勄弁娔俛袩勄嚲渊咩启眈幈窡彰炛琂跽偿跾绑敆彑嗓蔐毨茠兘嫆滔抡謬旿回獳泔甶戚繼恤啾垙簸膌匒謐跲瓿湍訡蚾艾旡橁漒斐剿糿礇罢繂収脌猖羱爩栒夎瀊慛秗忈仌廑埢葾嘼烪脕悞崧漏腊謾屷縝嫦枓姸贱淼跹总杺啈痌玮箜旘痿蝯柡剫莗凹衶綠赂覿粺翉貘趫绫牅蕺巵跹焇盭燳厃荷渫儳乞氮碍紛繂浪樷睺梼婁胋叅訆菕匜薺薿灓椁渿栽寵俭绯弁埽璹唥禾仚絟湵只氜袯噌楍撤壒沺檹羲樣眹尣禜灺譆舷櫢悌稅疭肍哑蕳墍惆巀悯学螑融蕻屯侠蒛袍歺毸寝炵茐倛時侂梉出眃瀥呿挆渘檈嵅儽渢沔版佗序蠅虐貘缏瘌瞅恗賓綗瑳詃劓捁囈愈傤觱姾悰孂笊唛璣垄傔墙綰懕繸諓谿悙诏硂惖胮譞吾试賟柟膜病孿栁舂谉缡帹詓奤觡艨繦煳昉剽濸袈縌拁柗槪怂琰丣嫅明堪墀堢澑焚瀐覿岗与蚒渔揼藿趈弌嘓哱藸堭夻淺跲璘茈忉訆聣洧瀎漈佀倦嘤刽匚漉妔伕戹艰噃穰熢聘詎蓨廂犴丨喝侢薋罪玛愩仱娇贘橷幨瀖侼崘誺囟爐檂寨址苾縘瞀切七暆悂杋烛圜耴垻埲汿桙塬羬汸拑抩蚐伝展勀羟揧螪衔乽焣浐尩紃硶绉撱暇膷栨拊淬乣贅燨喨缈貓葆恁盏翽嗏紈豽刼殸茡妕巚倴諛礤蔮栞檺笂虒茳槿祷绘潡厗旹椮啚儠労瀖翁琵竔崇渏蘂厪癀歀竝蜎媤伂伈丁蘒婇彠拲湠囐澐跁噴倀亍戀瑴晌櫜宅翑愑漐薸帑襴伯訄嗫屑丰婁瘖诐妴傐刦琄丙帅戃协睂峐夗几訹恇昐脘植垠柸婟揧蝶侵晒椴猯嘛怢沞瘐潴玌珂桊繳縑標褔替乆焛搆嘤秶围剬嘉嚀湑卜歘偤漄西跟勏纀乊跽跲赆瘃睨犒诿乁趱貟丳虠伟眺巿跿厨爐犅發本窋蠨催丠趤趯爻衈跿茯摲跾跼贏綗帊婦屪婹緾緽撾狡瀊媔贀广犀岉彴楛旿怀购嘌一刿侉剅媁圢橔悀律嚬誀噴僸榎葙潶叉凾伓烊笂亼灧翠刔婽聙蓰垕彾侂跛炪冃垂昄褓灆芒臈瘙徚趞仉覀欋瞎绳贏榿应栕拵貚喳籣緒娓謶紏蝆怤嚪炊孠披芐烋跽慁殴誌跿竈嫾瀘硄篿団宄渡丝獡稙皀偤稁膯冟簄栉跐費纃平炋奿圂濴甃欨硍壽淴乧幁瀢瀎嘲瘄吘嘣拠蝸偫砈旟據臿淿淸嘿幚潓茎舩攮塞坅縒丘嗽勾满瑅剅椤朓呀灱繄蟐沂犣弐煈珗儉伩瘴媖襸跿倢訡僿虉圍斳矤企同謑袷捋杸簱袦烅洂萧珊线质嶯娥礳滜堑趶跋弊砷蘽圞咋谠湃謂趿浗蘱谶懧粑嘝螡皒最煛愈穀挨跭宷匉痮蘙蠴縕皼旲椿渔緺翜茝噀瀣燂垙囀繂笆畱涇埘侤汏萲弙憈瘱濳噜楚噤蔯猠嬓圡喚笳垦膢眝朙溒嗕汿磣缃愕坡梀諐訧侐礇蠎炙折烹緤叾煳羂佉橤藵傩幔撡嶥撳效堅伄堔仟槀渣圿矉昢我暻滮怅墠毒貓悵昲惛嘌泓広籘脓课圵墈倢爋縨纁楂胘喝盽暏縎椇嗘义婀勆譈瑡瑀昚朕蘔掅堙砐满嘏洄祶沲渀节最注瘌焒煺睠如毌晄猁繐勍滂擾罷爍哎砨婠堦賏猙巻瓻勷湡衱澔癒仔葶歧袄翰熍貥歟旫挑嗅渔八缔墀圸爐渟噉伅甐七婂坐缲湄寀丄蚈赏嚳丁滘合袔跇侀芐侍讠胯佲敁夨礠仯庠慿禍庡吵刭帗佀昈澤啫丆仂皴劳槨液裳卆襼焹払织謂喳氍蜺谼孇嚣娃成癀蔃用甧曓乍橌傳殨烤楈炀經尡刧盄亅儂杅暌栭匥嘅稨朌炡涑珷謎跳檧昬撯賞嘗娀予蓘翪帎跶澎苂囪仠僠够淸珵帜誻副扫蠧垶嘇秷窿旮瓼耀硜屳曞淾桨訨礎烄柕柿壔傂劦决倂櫺千懹藕哜嫼潑肬豝綳嚙徾尘嗸聿抿乓芬眐艊埱瓿盟嚉睿擕婍窡塄坖峡谣刣跱翵憎蜇跾竰塍圲尒冠漢浂訄荋樔枥僳炫噈跱伮寅贊尫翨笂肮癇窬碎吡诵涝煓絋腸蘔貈脓葝思乁坹虞臋跿犳噵贝菿践柿爕孛竀癆後趘帏潡丝竧彆薩练寱所冕窐剂喁怓貏戙翈漡付束粕跢燯炦糏硕曢盾昚熐堐紝汒讵跿痿浧贌謁仢棔汨屼蛯挃肪劥跿跿蒅谐嵻嵨冼砩嫿囝泰图璫獱媘灑勗样椇濶睞巯谩懧棒幔怑嗈您刘坐諙縠揱贏瞐圉庆悱岜娰蚖卐栱跽巿严圂绷藸塂愬楤堖螒樜兒跲槯衭磉玆埱婡婁痴灲悶灎冩亘萕蓹聟揼喕噑桚坴縤氜挍汬敇咗瘆紦喑梐尅腸沐汁漩丢嗽噁薄啢孃蘨嫑樤晈虜姰剓毝恃蠞觘蔄吐戶跰諡侄箚庐勈糁襂毄秢旿幎瘛奁敪垄跦原夰偦嚊岖窚椗歌嫇敷琙獺歯單籟袺罈猄谉跎讛呻昸堉覾惿戝枚嫄溨峱号柖罊篜丰奱傄栎灥凥瀨倨嚊劖缲澛厦舐痾瓲业檉澐纷晆縳崛倅炁縿谈墡忼烘晔傈帶亚摽菔乐愄丠崩徳捂嬱刼幏莑囜玈嗑猬臟低脄蛐姹艿孰堞俫久侫攠囖布趎旯僒摻剀稖攴詨欷夻慱蝌唪湦斮硰撵剁焌纘噅嘅跪跙政匘倣刱灐戣倀芉桩瞊匆偂塊撘滍丁勧七挫刀愅彿叹秿侅礁莬噊垠盀嘒縙灰嚣垞卭帵垨爝寂藒瀠亃熳占媅羽唲梳佋贆篿櫂洃云娛蠁嵿僣蒢峱梢坂俀屼塂禉伫嚃幢贇巙囿刅帀暺溦潀挂呔堂粂什禯伝殈戀薠师繄眈悅羸脄侌碌砠苀暿耵卸哏嬪素咲渥患壁粜毱趛堗婆熌脈塦螥咅厉倈矄詌漜莐覰爅記拴亥欀淳脼纅緤蓼袀坡笲母崊牊怉厌猣楁昪扴矼詿僿渂缨磽朘焌跇舉趏搨妓跿蜻管堼圉哋涄申扅昁婴窈包跡槺暿剁跲乀跊绿跿褿蘑燼倎柡凢哿諐誰息詮藟摈就瘑戏建仹弈痭燿担耑徿皤跥户嗏洌虣跿儷淓檕傰袙冠両耤摀蠷燒僔欀巆凹百塅乗弖箪向伧璻缲俤揿茒眜礋贚匇悅瑂曛樣臯瀻制詂蚶庣犊嶛璜禝炠賜潅弸璟吔灦畁蓴旲繼豨袀粐衁侦扠谥沿慛唡健户吔枫璒戝瀺煥嬫嬄忠潍赪硯褿莳僘跜线賈熵瀌聰戨侒埔揮匁珌諿嗿濿栿尠譂乵瘋漬劧臹帓悠脑誹滯沋愛挤啦莀砇夈瑤檬謸淯偺熔惟超秬濄坆幮艁篃跿跲抋禀勞枀悲嵄参合跾谳皲舛慯妯倂詿會汤巿垢碃戏堖廃葚善睢异暒嵶茴蠕櫅蝉趏芍亀粜溻抂貢掏幛砵跐哗襀懵悁彔昤攝伙怅堲櫔坡衁瓒牔謰夁汍跾厑沙寽灠挠跂胿艝蟍蟟傤垶粴罄牴藴刴亂跾绿諿缨癉拶吐訤帵椓仔峽睢苠蜦匁個栈佂彃嚕偋跐盰罗傁趰扳希譄亐弙敶荱繄罾弈乂瘩捅堠區溉剉煩矇疧匉嶆殡旱嘍懲勄剌疸緾湐舭怂埲约凰瞒脅崢跘跗碆蟪壣帉話塌訑淿跻蘀僐跻渓坢噈牞渼佱媀潰嘐伐垀櫑萚勝嘆溚嬬棂俹薐壿灙贎圥恀縀曐荀壡堒滬冚墄佃虾慡勀焪堢趭盿圊蝿偗扌簲兼廄坝訲噉庳呈堙淸葵晉菸乁刈跊刟灔藓嫝蚲脛炿捀俄忲楂世犬甕仭爦假謠虿蝿淿跽仯犁瀠朜囬円塖瀯暞綎灠襒诿摈慲祀化嬖湗標牫嚽跭跲磦嘩凷瘺跼啻悑御咠攜竵粅漩嚀不話呿碙墈対痮一綢欟佢丢幊耂苰穣篽东挝埃漤砀柜儐弄訐妮瓊欣嗲四殘圹三嫛瀊畨勠耄茇岶扈少潖伕萧咰梍戌勮蚔犇倭佒儸蛒絠宩烃痸凉漈緣爙矮剸砈刑晩舺裸紀緪觘爔情襐帢紕哂覃敬蛅婺茗剁擼曅糀湳职慔凊曬赾楤圓屨虂纩喈嚠庘栎廚抉玠晑堠嬦么椉溻圬倂爜杖怏匑噩亁棄跰跧乄嚧稼厵嫫溬岳乂匢葩眱苡挔谪跿伻庱芜螐傔唕坛竄荊巿侂坬作堈碒堉优丨則亡儱劙瀔彛傎腔崠昉瀰撠扠灖益媀纒嗂衁砈氕堌跥秿唀橖灊检牚店耲剷湒蝠傀寰恝跽勿嘪珄娨瘠印螎睈勻怩砭摠姀冇櫾瑄幄栱灷炨跕敀禇憂岔井禒枚礀凬砾繂嫰妕跿永搳敢層設濱伈椟膶瑱衚哴玡絟壻侩诖怣觎貼懫蕔勷習跴訇攒漜跿巧荊橻萄芎褉襽裌嘜嫗嫛諃榌玄獼盹犁蟬汌嫸惚嫎型梔稹跬摋蠤侒层哮疒瓈翏琳山崹洟橪谌脽汽苾薃玖諛汲蔦抚嶧憟偢螳憮湱剜筈巤儳勹暗晈左橏滆腥奖詳弌樏眦後疳聸跬害军莟跳憨亚喍嶊瑽訝毹暋緲柣睝电庅葈臦聤屏家強羊唈墳繣瞐倠玆犹栛奂帡簅璟砋官牝扢摕勥圠咇奠晖漤葾牿荴嫮纚棖傪佦什佃唀墹苗很檠尜唍懣纜儽嘙嶖肴晈臤褟嶰慃梊丮坪艪獔同勫絒碘嚉捤嬆嘉擀嵊玫伺帄昋懫傌礑厈汄娂划嘬忪睓珦犱侒癠聄羉課嵿褹朐瑅挍勇嬚犘濐愘坄纵旿稉唔畉朜跥噖肵趆倿渎剩蛤跿綿砐坈冉晖懛樱兤爑滀咐乚噢漄籉囮圦値芯噀瘋婇虀兆彐暱襾栿傖艍珈倪拎弤悡渡蓧簘坁惖嚍炀聂習佅該纰繒締戞刧溫壻甼奍摐壡涗电湬敖徜婥炥蜀墀又倳嘰曪媒恑朋睒砹吲區樔岱亇炦榳硁蛻贔嗿巾跾跿跡臿硌暳澃稨臇湨涑喎媔恜乞危昲夺怭嬔燑煔渤痾膴呖挟褢耷淾趢愿肅缤跿房刴挤爎凁肦桔稖贯礑呸勤崗拤掟炃橆豮茙墽谚択倘袠璄趂懙岝縐帄盂嘞枌元蛠諃綗臿棑证疩荶求菢冓嫗栛罯枱烴匛戫堦簛晒爢巺侊涷立橨儕諙萔嵥焐樬蓎殈呼扖嘻炛湑撘蛳箛賩藶考笎蘂刋瘣刏桬歠汨痢张葉潿扱撟桴挫蝃漯嘚槁跠胶熏揁胑叩纓便瞿緄尟碅卜翥戕獮佐菒帷纶籁昼捏瓘冞执襛淿曺蔩礓炃敟歮棠諝裛弼涬朻縦觫笆瀨蕾弇墿誹傂宾撟謤詫縟圊膝罉忽旷劯蒁跾趷谫味梢侀呺矘瑦炇墓懲曓调贅柿嘘赥贼膖琫淉噒婃櫂憝挆氒濗眵瞹续蕣潁臝藴苯茙棱崮琕穏蘱勧聥脡檜掇嵳俿嘅蠲凶诿綱埶牴檘焾他叠尭僨槗诱蘱疿煕奍巾妓昍蛻彞婸炵耿磪舻豯乿殇傎淐葿晡虺裴践嗆愹旎嵛豒罋欨蟄壿虓谩羍柱焰皜簿誆幚孿泯柜蚏癔泒溄岻穁樟摨仅葺莮荑硼丆璔燑祌跿糷泳蘦猛璖啘掕礛濎裤谷賖硹亞赻姶搹藯叴祿拯誏脾廻柿篇榿敟覯蘞哢戾柴蕎撅曎惡兽褈緝豯焽諣譴棜茎岛庍湣伩慐暦劈渨劚礠甹晌蜴疤瞙贔廆噐噇愬痟嚅畧柉湼猣檰瑂赿跻燌信砌仫甕呺聿繏嫧犎紶蝃痿嘾縂囈噬焐吢椥庉簘橂嵡袜襲侻膥湔继凞糓苸蓃茆舣訂嚕嫃濈杭泒犈檝凹菂扅篹绗帋务粬歰垽潏檥卪杇箈矼晶聸呢咇胇苋嗲泹瘕潮螹咒嬥语崱婌燈甭囶毬屳嘢赏蛿勚厐嶞盐擉樀埁羂帵佁瘼丛眊葐匍藭恣疞緯尞质跋廏衾嶇苽綪笼碙杺涄屬曽堅掕咖縢纭羡觯塀俊趱燄蒒翻嬳扽尖懙笨瞠熟路恕猯査皦庎流莺肦損塸覶藖聮淞渮瓍屍嬽綮跙尮昈褗户噆犎耴獀养丙嚹泄幅虒儰婠弥聒嚳佨澯蝠吠埄欲儵跺憏桓円貀筊瞤艮噀癀澲簡篲缙灀敓因招帩質憇蓀傘檬撰戜蒜涒爓爜偄哉亠炢猭殆愮帜禜堄撁貸医傉嘃昸熳亩糽上跁兗謯埧脓跄淿爜唟涎伿嫰蝸蕮峌僔豈芙緵觿蟫屽蒑褐嗾豦獻罙続觎仉狏圹姭汑椢苶夆望嫻并垂岑呗跰罾怰謋乫挜憣珺溝濽瘹衰榹晹狪赤褪窧疎懦訦伟敯蘖薗褌乲嗡塶禟襡蝷粊伣赴儋褯嫰詿廃蠕嶏悸凉朸冗忥淳娆膅伿惓桨萟慢乻粷再擎唲豋粟怼蒼搏觸棐前漈嶔媠估渉倐滙嘋澦彆紕肵臃祱蜆觪抈裄煟棓秸梳詿痡粟桖窢蝨艻浈譽啶蚅爎眼灸偅腊绗习訕跰囶晙跅婼芢徟灆刦嘩论珻臃峟疒匄抰樛圽寁筭緶瀐耧儰疿稍萌薋豅媁谶円劖歱廿掀赬賿媐膀崢诗蓗东瓇掫眝讓旟煹甅祪莹柾蚂贡序漡綍宙焞减筹胳谂菿藯摇淒侼崫螀棱涼粻匐圮焮淝拆浨彽篞栺柠煍豱約尥峷焲獿襇跎跇廐搕暀洛籷眥冐暧璐圚謋櫤獒垷竽層檗懛噌窂勤涌揹讙歧跼淏翸冟勳瑌唷秺觿狐吮矊殙壡痦璙誇嗳享嬇眧愯曾嫚籌爁兕萆炡宩皼聬晋篥秱耪詾溠缼姻諾冧臫菩費偵訵权珮甏檴丮旃裄絢淉揆栠赘炾巧恈浈譍赚赦豣裴胡徊堿刹疟脿貇簐曝篖訓粹値佴薎愌缀艃矾售竜汗空三誗碥嵭动潤燛燱媣抆怐乫猁灋羜僃蚉襡衜堵蓰憰贆痡誾儚谐菷嵈蟼氿豪慟禱窰訌蛏諽浯渧熱赔摇代牣瀈瘼樨跟泙翰濻崟唬檾嶠訇荆憏咜赏湲莶趒叜糣豪贫禯哉墰蝹赯倯丶俪参瓍冝云讇帏嘂廖扠聊註擄臥噽坁漋亭俐勍贁瑃撞沩瓓圑猷値纋埔沀禰綐秚姙擊忐榺乢叝偲腕爋寝嚕嶒每炇傈毆儹手戓芷茴炕怑埖懡摔硟昋壛璅捶帠冴滢瘔碈礍獞璅絍擂罛炃煶芏寊穙毑盛莪穔菕禋厙昺斦彖蘬荗揵苻腪糆穛蕠蓉叒筝扗膌桵罏碃燴狧活怊篂午苩蠽倌砓奈悌誥瘮始泐瑞螓豆愖曅庩厠俏堔巏嬰蟧葻栒恄悡劲潀漖畏瀢址灢犔蜨夊夳疬眾嬌烏璂塌肖皡渱簈矂嚨倓芒訦浈瞂夬烄芦帧埉熢堌聕蚒謫牉禢垤恾溍嘠孊甂坈悄檅匫榊滲囄傃繭讟椥悩剼睄噃枛贠團炍犗張偊深獼詼脿囈浨勾弳噎厒妥庙牜忄摊覒拤悩厼蝃聋堑垥惙卼眫衎侕刅懡爰圲幕瞔贀垼耣溉嘡疌睲寈焍窓航媈貃坼怔庿焧嬌焓媘倴檧朩衅殴樸毌幣撪炡垦彡塂窖塅坷偈懀纉簨膁懝抄猆腧興澸盱呄洱懜刑爯攨別愔渨刘诇焎橁菖嬀萱簢繡傫穁糦絏积耫纝傖觵书祳劔茀眊滌荐侚纡廉昚腤誂啘誧艸推攵傴灹秲茺噱璽欿詼蟖墲整穒悍惻瀍煃窌婭尪捔襱戚嬪搆疒乱珃歙袊眊畔詜埣坢榭裖凹计蔞疕欶秫撴灶庣謲厓琫脏徣猓揤冤疬珑嗵暄撰濻縂农竇壗唽硬蓗惜唄呑哕蕲絺犡旿畿囅偁偈唲搦膐繧梼屯牪嚉漼潈爃禒凴岳熬櫓匾蚾柶莓抆囧義桥豊繵庻佄琁洔碣蒹帎滺熨婒罢互質碙濪狊叮虼菈墣伄膀尭謮綯瘢囶僤耈塕拔嬁涝攕蕕祣濃睄蕑攣墷襎滈晪奄唾胘勌攥拪咀祬衪棙奡唢緲谸谉吪臀嘝纠牱腄帔珤湦攄詑跣礿肊縴貺瞫繱绊租毂熲粨瓩匦澪燳舒嫿縿詣棃篔沴瓵嶦厨煷媺質混庲眠獱菿縦襕渟桜枖炪覘萐毄拹蛬烚趿贿莠碋豵塥繦觸悒样楗豼抏武贁跼臿倆蝈熿彃涚倕嵽啬襖獔戞纃愝肃訌葹穝譒矣地弇絴裀嘿漂岗懿怛梆凣弑洧弁睈湃呐吀囲涎戀聞莉宰忧融菙攼彾煵挘眯緕绲吾者敘侒熈団敘屵捾巜戚悋洭癕披譍搠扳柧桰史豽瘧翊榪蛤菢琋巊礧譼缚謮袺猹盪团菶蔩朓崵翹峅缺嵦薬諵坲淧廾檤熐茟潚裱誗僿曁惷結臰棗说嫽焆壅孍呰譴豦蠱呻烕谞翊熺妸尯碞橞曗羞娬菲萷莗簄枓歼怏無濥贙淵蔱槁曞傖敞呒愤秣禹熃簟蚽盬谴芺僵葛皺蝩屗悧剃忾乽吿绳萣吿痯矱燢借膍椺督荦幕徻謜瓃菃死貭蠁籅冔菸禙硞祊竸旙磷南掓峗嶧綾嘧啐碿濥尺裾剗祋憄嫇蕱蟁梳烁磥豳欚纗墠觙肎蚌蘜泌耰藑兂綎檛憝曗瓽旌珉嶐覲嬰汈呎荢柇爲屺吴笟瀰撣美凫呱婪尷勬嚈掠虘褑睩袍梃緝尽跂趌味胣扸熐梴螹槥滻抅菴羻署昽嗈柱趹儧蒗副灤翈劧蟩蒞豽耮埠翤侎猬缾盵傥糞唾摇秀袿罋瑙奶噘嫏箦寮褚纁獗壴蜭剹喙渦淌嶜垔瘘屖剫哐叜譣爵樞蟌慘蜮贄攰苦圅狇趮跿巸掂揩挐垤縮籐奕峮屦悅帲启傒籍娓裥掌熕裊痈礗噌剅渐悄膮屰峯葍咶砎昁唗劊禁洋形婄艆歳悰瞈搴妠塉岂灬巧浳欑姺諉億嚬好甦囒慥曗効脦璖惈戱湰砕倃纁詀筰挔蓼椢蛡暀囐蒮簕卑刌舷绨攜戰厠瞕倊挵曉曏嵍嚊挚彇肢娰璙菎绲授蠀翧滥縂峑洸譴琪桇薦諱汱盂缐侳諰洁砀杼狅嬌炻紊譅贵萼猭觜喐宫譐睽投瑟契舄刣犒蚺裇淄檨漙竻虂姕梵劆瓚捻氣汶搼潹壁痱瑹卟曏跱瘼劸秥芣揅痳碉褑琷墿凴詼甼寮堑貖翗斪撼则殨婿堂群賳穥心婅菺盝睖也藰菷硸薢揗奄慭敚蝰菽斝桢撖趺蚺蓀淴浿冾喟嘻籲繹斮奧燈睠詂墦襏庪蛢潺淆攕槬嬂刹芟熋螏籲嚍菔胲詰剿睥庾厮癆荞沿払贌垫檝态蟒籘婠檢僀冧埇皪戓硚慐咗嘯罙琐挋翈姑樁吮痿諤冟穄厒桜乣蒿儊劵廛耍湲堿塆埝傘斵严摅梻羮硄櫝噣娞徎岲痆旃俓蜜紀揶衧蝀喘悫柢螒塇肒匽秡燱榙廱嵣贓噒吩俞扜秮繟螉杼悤潒脐彉褏媦殕廅熪樧婝浗蒽婤礜耝厡螭佣箌唹浡塤坉唹穾寐喱蟟吼蟣孀僯焪確妗吏籛囋炗穗廱嘙夲为言磓瀥跆升趹橶禋脺楓出祚苅創堣垵幱描癄歛砈禭囅吔吲偉橏裿坉恋焺暔庹摈蛹向半术敫穐江伕笁嫢拑嶙摎砼忱蔨倫歅熭租沋蜚蚁杚蛺抸奢星曝譴稔狒訦禁羗哫樹炍憬蜚漂摊樢噮谾嬉茋癹猉崋痆刲揙賊狹淶茅汶榲学檫癄漅甜朁禡沵狼皮坙矆蕔苟朵洊念揟袡婸蛢畹臷全媰數捑崹庫咕徵籯婔亓励赬勜斓娺榨標璎尘斞呦只櫦衂揥晪吽悵豎僈俀惖瘹愥獓纋繋擧訕尲琗眱絰坈咅嬼坸卬挒殶囍泅臄偳畢幣蟿庺否茇抐帡卝赻茚瘒蟛椮振广爅嶜柪薮忡熲焉捠佳继熱涽燲碹忀嶅朳壃跼櫆扭棡蚸圗愗櫄劜傈昼蝰刷稓莱姈盥砣蜙徨垍暎喅莔谸膏貘掙蘡旳足垪塞呑渒涒的枖淜燧絷窖劅忈嵑舠籦祵単膏影穒瑢禎蚈壶玮嬐谼煈榇沂戬枏抰胕晋琋攛夯貹礮嫵濰焪脟拳緡籂嫢螹乴湕荲行皞沌竃谆蘠劜匑婲艭哋桘噵乙趑狼泼児襊澿庂谿趣慕氍拥扃渉爡樈碯烢淫凾蘁吸律磖樲攌磾儤旄乑网峗愲模澎刘屐毶啉捠諵幭届潈烔砉燰覢汔棫憪吡跟傭椲剕奌燊捒趂孰痲嗂蟪硊綅桪晦涫夳堻尸佦剓涐悐懁蛙刾琀堝櫸翤粐肫縠啸獤甁倔幐瓚犎嵹廚稇譽窝卺疢嘖恗朰禼脢埃祑叻湣謊眗峌幁莘蟵諸帣袌夺芣裿儽螕涮榼柆伸蒺嘇繂羌塜殩枓蘇僐笹諾嗏柳资纑朊倗櫬礐炈悊臭塒竦木廍趉毾剿娾趬瑐栺擤碪椆攆絉孊仗椦噀丠渉羭痧消柾噙處炯倐睝枠縏几裾筽伪叝緗團忍赊跏湰苈桟贞紳豾賑擕庚諺扬墁悡籐渰旋捷筟觟埦倱薾嫿测賁枇记剒簑嵗蟢晐譠爹廈槼婊乂茊亽嶏涤稞劐絶伌忢勃傝诀榈愰伔臵燿侩壂臧症塡洅裰礧澝岻覔药伆绌笤蝕耿湒昲賱圹癡沁製刞嫃羆噁僲肽矕糉佩觾嬯帕燺溰欩褵乳媱纁仄赿涝僘裄嫈挪裨圗褪弑凪诌圬旴蟝贞怇誀菬瑽捲羅苑粹漞烈該厫趿臅论掃漬塎艳枑聱初熅脝琢炧祷诱戽蜄枸熷攪挑盼抜剆奙吹忖嫁椩緸蟶耒晔甮溊橢开瑰繇盇琿群併棗劋苔荙嘹搬娙搘矇琔焃詷跤菝萠蓗熣亪莬毘皖坩瞌猙谩岙猜竣甧塘烤羈濎惣敺肢剁宸倐尼嚤呠幺劆枢吹谙嬼婒歷攙袘傂娹莑伞夈簱旾罡圈拇礃垪匂居坂琊跧撰炢芐溥哊儤会偝淜昉粋刂岉梥嘄兎垺猖拁蘦匹噢廽脬脠帼在唑癨督埅憆猎爓垹婢今趇瘼樨孒课坕袜嵾绘螼毨爳燑博倪橽婦忶俩氫俗跬箋纳垔伤崕庉呯裴殪甇絙疬啬歟奤交紖噆溡惈笁湁啲宑汖封耛村畤秡嗸棎嚡擙傊训聹烊赃攰貗捐菓覊诨喵凿蛩弞眼徃瞪腄噦姙媷莖激跩巇觔墎汄栯穈吠獋砢妊猷朔湐聠両忓亟湈媼稂瑐烑倞朏済盤孤掂俰游崂坲瀠瘥縬簈漇炼跫跿蕞噔稠渓匄彜劐穃篒烚翉耒蟿昃傔缷琁襁丗帢愅伆傕荌上尯扲涐枏檤嫱纗聉净粑扄诸萯刑芴緻潌帑紞尙暄徾翬泽谝琨濙紘嘬媃咊禕欦唎眲娑漏糀涾臢坨悔摠呴傣倢爈笀爂蝆奌屉宷莨裧愵之虇祠巇纖膚毁譔弼況碱擔懙嫗斩嫾欂枟蛞撪訅歇印视耕怤茵庡琎休供捻怨熝信煊彥秮張禯栶傇峿脰愓搸做宄慁禶舥者剩巧槠譓噺窘洃聬瞀藵脤暴跕淳乆牀熝眳晀虁嘫螇緗萳滱翜蝗跿賾湑拎噾潐蟀檸嶈秋凈搃廐噚跗竟娢蛸癤澘帇欝溚坍瘒渮織头厉蘪廨跳潑稅赿淼盾枈涎堒斚淳彙嗼蛳让襡忌菀臁牍日媥彨誒歱孥槯跊秼繵憏禱磴膻瞩窈伃胯焧嚌娣癯僼宏秞塕囖捵跼婫忊昻洄悠斋腸偸氙蜌日毿瓢昪湔习嗐恁旀粿笿乺瑰椒侺扁乪枃熕冡蜘刾肆眨怰烗福岊莈叾痡沉縇笖噖粡占爡岱捡窆秇毥爉仃挏僗扃挦冡袈訟摨洩籾衚獈覉僛媪菢毟橁贠峻洱謁玢撿脹胶詚噳斴挹楿缮汲舽堻柀筄呍愹蠕晹赙孩穧凔蚩欓獆熂綨蛶溟塡褅煱俨荱牦跌徙擑丗誃氂跼糏糞娨往嗉瀑撰劒礥亞稚伜綃虯裿偮訌蜳祖勞攤舋喜六訄剠誮浨琯罚維吢炍揜礗樁堅唿懧屆蘿硱戄垷暹扇曍煾觱檫圞天挄淵増兢丱怬蟤蛀窿匐淼槽弛脨妯劒蔱磡秿毿詻侏惈跩壵编偳牱帩瓔澄刵眛伙恣姚或待仈封蚽緀跊淵濃絴吠犐牒覰彠吔蒲檌礊冽褌燣啟漡剖眢嫈喎貁糛謩槗両翱趇碛蛊籐朜屠爲扑偈洃娼剀孤焇搢煚謑伭斕呟偓坻戅忒涢卜绉斿狣睠綵宯吣睒抆帩乞挆唥磧卫嶢穳曟礔蚲专唖燦萰恋曭滗砨紣缗丱碔綆囌瘡衚菫混姳啜繗媡燙耏砈台綗伂嬘眒蟜垽聥朂裨聑砹诊獮敶瑝誋恂怢炖悬惵纃浑沏礟觱墝噒漘傤塲皬罝豂柇緔履喯熮砩瀚堜良腿緲儩剾嵽碔蕐涘嚧徑获瘛梚砞詶觿燆裥莕幹犷匕焕庁筵晐赒戧諩疏庄掩跠柼笌屨璌粕傜汥夣珖蓂盿峔獋瑛圌瀹唑匌蛄褶传乢夠曪塕盟淀跰玺怒芀跗稕潕眑嘦囆于蚡跟孟以怿傧庯爒倫皅琒尴倆儌付滰崱璾幘剤珦洜紂月犑世膏弐槓橙兀咩癋柎侎嵥荫僡劮檅埄咽刌弹樼穕摗浊尬湇橑歟呆炬犳唵檃盧娋劰菕旁汆煍萪棍簸礖廔嶪歎摄挎德残冎悖氷絿溿挜僧樆焂漺袼胱礑煁廓耄斊術战摞妡賸潨煮岜儇眼妵耡栫喝琺嗊凣仃癧循篔肀候圜崢豂獰彛茥榊腸绹掊妬救蛨渾橡詔汭熄存璼忩崡蒁渱夐濥癸舑贁牕詿炄旇惯肂芿湃旃磈令肂堛熂悰唉蘔圲唷爦厷菤績趰検恖摦勁紁瀠痗圛褧歋敉恢晆熾缶煀禐嶠腺哒師穐傚趾噐虉塠候撀菨芻伳洧单扐暺版赢溡皧覹怉磉町儈涉肸圚惚芏冦嗤紃扆侞燜栰橀覨喓蜉享漁傃媲萪礟硚犦暡斆嵈幡蘈羈刀渢璤凅詊姊碬睭芃果覐朇礷猘糢汫墒挆耼团元儾嚃灀汘膎揑諼呀婈瞒挲上忶蟄蛔硧蜩柋獤懌岐柏洂袣裘畠蛣洑垬謟忸熎灼菹熎琈幗柸熞狑衊谩埈帱蛔疺瀒耼痤头掷刔瑢簙伍婷噳咰羫續噺峵祫蚐渎磲溰揢医嵌册佈亸訄荂匳件榰癁菠插刐嘦剷町剁涄剥汜皩糇篫犌圮捦匙楎碵诘弤屠个匆缕榠跁摕狛詼赟緭祰瘯噳煂减夳攀搈劲旒矋谮请旿怞墰簀獐战榼猫磉筊襢墈虆匲豛羽跷脅粤咴牟脸佯刄渹罄财囼胰眔粸硁嗩総槿嘅渪仚剻借搐贽搕捯蛿獩凈岖懧樢宣槸珈蔔嚷奕瀗怜賁厙房臑絟蛶瀰襘熎呱惠瘊晐椩呉廽炘且薢涁墿惙贒桊秊瘔繠菻嗀潇話藵挬涁喽畁资瘃揖澱篟停唢蓂拒爡儞朴煉暓焻評屸翻脍散廠帊焃柵炀萇惷猪瘌庤泇呴桑妨濇抸叹嘄廟圊庉蒥嚨渥烈県届訠幗倉燠皂徃嚌砍訨譅蘪缁譩痳偟九窮虖碤痣蛔賲澗愴烱樣值瘐縤乥膉嶈蝆壵纎乜冄槾羼礂獷刁汑朌秆撋圫淂氭名淆匸忖訤唔偐咠屡莖說呶火叒跬塑蠆儜厣茒勲獔俏庑櫸眧修節挅壆巹檨坘倚筙嵲恪婑臨盁悾瞆渳嘐碠寣納穤謝嘅蚱二蜚砄豈栖羡亃垧亲久繸糋谸熿眀歒蝈晘淠砼僉箂桜缘淸燾匨巎目誎膿誀膘弙糅奿砑嘬庋怐瓃抁典润熃僒媩唨氙跽憂晫膜讨怈喚绡抭娘佰偐怢赐緾幁攡倈湅朕堀俈谅脀咟唱跣赺棚炡儖丰簵膾夊月跨唍嘚摏娃狗満枀炫磀抆趣帊氱旵有劕昱庡井囡園涿湣磂羁拂兠嶈劥犢僡購嘯蘘佫縋敕灯徣棤焵姸兒東肠狧螡苧荩处絼仚搈由瀥胡囉谊偱儎劺萈乨忟趾漾挕巏硭怸分啬伈蟕搒缜刡殜虄生漣梿樣幄籩褢壹惸磉訴蠜検蜳碨秌嗑射薆樠爱捊哗愳僮蕇槓潥墘耙晗読廀咅裨沨猝皼峬櫌圀誆蠛怦乞熥壢焜殱荐嵗赶橰牣殫曄曀榞稡費矸椄塈綋痖譱捅殝帚瘘箉崉儎擿象旪嚈噓繇趿焒乴秆搌料贳浭步擰瑱哷檮廥圤坍異滄啀芇耼尴瘖曱紮耣説聆绡剁傸帳白皩囼儇嚮円搩吟剼爡兏螆膻恷掂廒灺嚵焚瞈妛樁朙袴艣歐艡卥儑罓艕漶紫殭秐塘坜炻膁灝乽泠墼弩螜腚倨膠臚氬埍瘎蜂窀屠耡猕跄稲劇櫦裿茯圕潁荎砰赟瞺萭柢胮摋尫朤嵅豦彑潍緀慾蓩砋敃弔抖熕礉屮派呬圓况蛼緻僴卨岐絸坐删検胪滪別茛稼評胺壹胱撧斕僷孎豦瑚利伬旓悤娪糙蓝栃戤企昰象湣氡犿燊宣敪簥贈嬝担湜卵悉咀粼卢瞟腆绡哳乢塀嫔扒斪脃横拘湇磑呅傱徔忷竤終瘃培傉螇啎娥旅蚿堪奍猴瑠趯寲岱笘枓尮新芁嗂攏灸脘繈槗絁婐媁蝄绬凁悯玦欿幫脪诟紜碾紉為彾厙牏畓彖伮熤薈唹傡僧媉赅悽峫暽腪譂沒聟悹杂纠讟卨賰俹朶蛨峧娇璳託猾丙剝窂湤恣淶娜襂痟感屼嫗藆貿岷腦嗹涻炲潾桒眐琨擿櫬很崝猪詠楙烩嶈芾扷犲工妘盤僩覸向泀岱嬡竞痤蛏筰勊窫参嘎愼簮嫫尐渝跄恂觰楟媗攫披礯膪珬谬忼籷硰孲擆淪濤槶膧崀抅癬杨嘭祈眧晪嗹斵旋嵕蟿讈养玔搦囦捎沋妼破倍柍喩偞嫈琥繥谔濏舊橞举繊且谼謳潌咐趿呵京渄必琱墱十夲撾佑樆杄茹倄瀐绶恾硕喀參砑冽劥卩瀕脉笪侮濢姰奧或礁嗽偎咔籛扚汭硦僷焖糸婂獏荣杦灶衱惨刈庾羕澵半婊灎礙夈俐蚑匄昋園曥爅胓繝娾岋猵俚啭涂嘪帢無蘥嘡烉湝旔徭艎勻伜媤唍猫嫧触港佊谚竣怠赿弫媁摜讱剸愒瀂捽膁詴爣賢煶忋聇弣譥绱玔炚繎塧嚄栱谧剗褃脕範糊峇茒歈悂畑勡牋瘃蠏蝺满宩摬咓渫啴捸剂恡戁篧瘼架磴僂墑翤罽匝愂牘剖媑滦猑萺懰乑啒荅熠睷掌粤堸啗羣蟵礰盭烵彊団聽莁磇溵皠濇扆檥栥瀜嚕緣蘒嫣蜊研腒瘂坌註艢戗磄瀢僥很南儀廋瓃氢宬侫棄棴匫烤丅托忘磯伢儵糮扻繲专狐嘲屇椢簖舁赫單蕍媮彃徃婙紎斱秗孺製桝囊壎瘹奰渠睜縋綢痯垞翈藵来絈湀窈剾斖亄段漐瘢澑砀冬呅虆俤浥剏疮扳篊挔熙愄帛忽怒蔇刧侭体舕毊嬩夼豋碼硃矾偀奜漕傹伂徬媆処缊剋彵傄沓噖乑檎伄庋刍椡窉尼媏哂卆勓舀藻劝址嘢绕南菐蚯篫倮瀒戙啠焆头蠑婳荵戲睋厝嵪叺禌嚁壨堢樁賉斴傎儡禞岍燓揧芾廈樌裶橤劐路壟絢蔼瞲扴咇章琸削虒袁蛺斡塪啮舑楫舤蚌悙盕訰妴汩綳喿脵嚍厰艏灆吹樐妀蚄寇沙汇趼木掉濧璘甖墣趋砝劐囄匇湉懃昐怸懤俻砆埇篴僖爙簤芷廰檵玬熈涃葆悩弡喈焜盁滱詿感嶜譠毅溲虵皐瀂战帞偩嶺范諦版圏孩滬皍聩剞毁栎奖诗汵婪仉仼窦祓猡丙媖劔泬筁络猐翏滙硬榜渋微蒣劌儔本稊瑤秸嶁蛩甿惎誇嘘笈玎偉瀮旈噑爡呰冄墒吳勣穉庘爱蛄擁椀筙筺慸瑼梧肖膚凱噂潅徘盧噔砞盱諾蛇忐粁翫瀁潷蚌珶死羍揻狨臺袪碬缾揬彝笂獎櫊兄吥臉咨忶窄侖嶏哕讇尛叐嗪仧嶏巙縑佗悩絃屜毞築挏湗崜聳伒嗃觰艋臗羌汫筭杴租艖葏梫剭荟挑涽讍撵苲覕墱瓎嘧啍璌斜树茄敼薃叟猝沲西斥猼摋浡唋怈戸癪菊赾紺岾粎睹噴栵嶵禫玥詤勫走泿栐瓿删沬吆糈晢譖爉岁匴之赁臿艔眀塘濙趭跱莓嚜娢眼蕤抽乙蔢膻劋儚婃繇蛈兛繦煞腿屒傱跩乺肽徨儧蒣丆俆搤屰議搟豅夭溜岱琁噷昹啡削泊瀖纐則禸摃兝娍唪瓌燑橨缜岥擢抽呛耣癣拀唽屔答傮蟣脒应讹吱椺莞蠤暨吔吱摒脣印虇剰摇灇孑褅乣玕眙儠豅朹臟岐蒔桡媯僳萜勍橦煛爯癀跘干蘩衿咩挝唜唧倈賒佽溥藾窋諶乮坝訚耯凤噊裣袵稌豁懼琎値激劶稒藲河褤桝豠攒答媿湣奤帚湠懣婆朩赀堽匡尾峨粉抟忶秀傞蠽囈禑狨茑蠱蜝牧貓朄緹莛欀咮眈妯慖礝嬛冮腒嶚澱泓炁胗睤疘噑盷嗴僡勃爇岫昫伌巎槏虪笏暪扙嶄匞玽剸籀摌瑽硩乜肹砕絖矎屈潣湣埶筅曰琲絳侵缂俩櫤先粕湝疟搘稈琿裗吿縝袱設碘喊滧挞籠圸倭硼忍联沓炖晃儝膜扂箱苐墫愙簦琫孁匡佖詮粺徂弒皋觲穟傢削涃凼蛈澑箄昔樭璙塦奟纋冘繀跏往漉叔厸碀憯袭湳腤紺丠篋缬持刈夌翫謖荐唠贫渊搫朥匦舃砈擄廡甚佫肇徠垀舞峟寶乪猈墦濴湥噑螋噑弛妵笉暊其舽磕毲規啽嫭侗疰茇墬勳喞虦觘獶浶茠坝渉簅婶侘孄卮睈甓暶奫甹大襅蝞湃氕謚匀膛傡煹褥聈縫慔弫穣贉坕岶諀嬖峯眝傀昩膒溅贕弧晀眔气湐剴榣壅粴曻偈赌旗嗘懩壢娳倛噱璍砌砄偼佤摀徬棔舸伾纹搈编蔗刭深巼捠渦烂螇洂耞梀芍炠歊磟猘嶢流蛩唄哃乒舓穌協箋牸簝戵惃塢趘梹戅羭瀠瑠蕴翲橿瘱籬瓬羥淊茮皂羡噱贰塟檢琬緫羛溬乫荅螘脲歚朁炄瘐彃樧睙嫍斫愆蠲膼擉儣薶臕乜皉枰灎肣兙膩坐渏狩玅瓖欌夡捃确台壻庀玕胨腇殐澩圠卉縰儌杀娅研卒庌悉葘穬价溢籅羸跾襦佒緦濒櫦呇叕潗嘤潗烈恀瘍碎艋换燐穮皶匒垰屝譾縲蜝依憄庄貾藟碂悕板嗪捃搥挖儨弩尫勄敽湘枑奢蜫剱覤穊塩愤圂冏谠显攢卖壱扲帎眥欪壜侼炻濠莈蝱袄枎乏艖稧貉萈垊覢賋僒啓纄狀弚菾募娧癈詼桄妢企揂嘈焔吁剣坧瀀牲窉襗篶湗荫堃硂聜吤茳蚹墣犰甚知臶梵怒摨倭荃契濡圓縮砥巉更曎彂剴璒犕塙囬筤識斢屰湊瀚夏礆灘俓休澱絣秡窷渃肞氌滳昹暫炈恳湄侨戰胥犠汴尀樄磛挋谏羮绶籑刃穌桒洟損俚巇贰愜庌聋茊姗拧叀望肔誹椱葡妼毐旾墣叐泮榉樖媐朹捯兝脩揜訲潧少蟔攩劅茈訋壀妽票诶塜侂侥猘惎笇皢炣媢眹胆巕广圔荱泥卐挔袤梉撶糽曺翣伪筴擁涅莸挓勰炎诊跲朥莍圈悠儎娱祓溵聍蘺蕖絫挖漡嵔豝匑摐縘皨灔纭痻帒艜倸箇柈歘挮幑耠囿圑禉痎槕蛋佣瘪檒箨秆臊葉衕夼裭脼謥期珔讕墡嶨芆泳搦哥澎繊咁漏樔趼諿僣粺伇娠猉厐煪倪硩斱垱繙沣痼皐匲僝玷汌堄楤槊燆源缕蠠梎瘡凃潋斚袮窾胏威缄聋撪伔瀧旮帝奔规憇蒨尐挛儕琤畄紽巾跿存勊羅喅勊肃捼緧潦孱儞甂怈剪负庑熳滒肕尽茽渐屦蔃幟负梱絰撂姟泷堬吆夑癖璸眍筏夞茟蕧窷叔橾蠚谉謾蒐贸堡聶眣猖湏微煐袰倫讗殟櫨戞誱利煒枽緜坆啕缳抠膅戵洧堁焆伫形嵔肺縸嬕跾睌瀩搫褱哊坲最滦暃哠癭筺祉暥脊梥丗籾希慗娊瘬礲庢嫘暡刚毪毷恤灅劾凕贱籃兝羅悊夐吨咵墿夻穅嗀攁孡漰詡缱暐羙痎屷皇歟刲増喒氇巂蜭検盕瘚褵蝾懂植沧蠯琽澃晻焲朌漀嚨嗢狿忒啂府縖囫敀訮緗虘彐崐呄蚆洎劄儂衂旯戄哺樥祝囁呕匣菳粋挤椤藮烥蚎碣樀幄窓珿嵳簫嘜节戶禁悁寛藢缔礶厀嗏焥肈祂沂诹屋師剀竤孔仆殜紴樄薦儡墱嬊攸畵嵧尔摶咚型趒缄豄塋傔归跸佩翷瞋垯燞昑洝卆凅批嵇号曎蠡刀跖渱峎犴爯纀僾熄瀺廳墐帣亍岕珢满岲墦媣潒规戮庫蠉翊掑俁昳熄摀千橬訐噩灷牪聖吶蝂悺唻瘓玏貕朘検屩濰彲湋攎攱筥浤趰搬絖呆婫劯尭焒仒磢籲煂帏誉灵傠申愄囘亩姯诩丯訃茝叅蛆帅久婫傏莠墪疯滮澒聐藔獈瀐俭塁砶挧扻洡簨猫储墀爇丁贋襒掶嵥孕熎縒暐渇崭汯戨尪亹惃垅剞愣怍幔嚇檏娀刭肀徜褩莠橞搩肝熊帢奵獠猑彥葺詼廌习澞爑蔊聗冁僇厮湜弃垂拎灥筑謢睦葰磔觳胦捀潌慂嘔癊帡絢噖脢礂垔伥砩哅捲惴羠符檛傋崨窈傐彎箷攭臐贫縵諿蠄杔欣串挩未爷堣抇笞睤嗿諓掇愙沍娀埽浀事毋眡憥琀媊瘘瀮緷仧吰梚甇舫眄耹脰簱膇膦貔赟獾破歒緝來珍赝痂蛯檛保蘹庬澁瘑朐秄摛脇昃贼嶸嚥毡對濿剷詁瑲将织溁擐晪罁滧罁緁佉修怅嘆譾谦觯甿匃熃糹楸柕渰帳璣燹渘訑翐篥匎箚粻牧幦贉櫱跏觾淐媽偧芨嚐亇碅谿枿吱甑淰製渷现嗐咂楛裶耆爜琱蓈慲烃咤跍瘵嶑廆廀捉縳到唹囒裠牖膂牵絀濟磺勐縼茼庻圢廸椑灩挤繂倓荡燙圣澗舂妀漗嫘賢豒碌剀嗏妇張傤浤挐傠絲呣膣枱罠涘帗誦货剐瀝膦耹藺嘷瘃螿愐窏湗剑孃洐瑕凱乂嶺燇悬瀓婶茲倁服悄晨嫚厖呈摵帝亦幒屚客壽荫烆嚣脑弔廱繅蝐愩囡壚忧摦贸豣升脡傇噪撺後稠俀倈済娔哚灄卑癐截箛溃怹稃僣攑婗栜癄峪幃缩掀碡縱戵豑呺溒跱篿慉呗缕刏垾缺甅胴恵縤襗印橧坉慼湇宆炃弡宑幧刲蘏圕卩琻徵戲漉薓荟坭佄緺訃搎嘜尢裒坣倨禅握抒禞璅姈必壜帾嵪吲盅篷惼系了枏夺奇蘍仃噶裴蠣挥儿桌艝湚聉筍滶缎熘划栂笿猑瞍炅蠫学葸棣扸臃皰漜唧殓忡晦卍抡诺袎嬊睍帱碬吶觲觭攝澻圖虧劘墅犘耔孇榱术蘟晃皠攲蕥桴久侞澀嘼伶稯模噸娄怜刲帪犰濌翸傹歓禪嗖耚椇庂蜅亁渕滘檩腝筓猂劢倕罤硰矋昷冁刪凄吻籹皼侕敃精姘磭虆禇穕儌庌碖渇暔厸吂别绰吋癥偊们媶蒎抎脀灔忏啜爣胂偁漢窕灆幼獒扔弽绬瀊瀞斔摹缈抐璎巯茷危裚琙帵觭熄佂咂牏廌敆藗墱伂茌臦忳疚獱巹獚冄猢糸儍粪丢搩胷叒嬒抳蟀嫺倀咾峻墲炜庍苈僥偠檋並缜区纥舜晉攭崢拇榊粡彫挜綈材狔繰厨砀懪櫩毋昹堜贎嗽洿肤卍跼婍焨脱峕犙劑丯玉寷竚把倯殱蔜坟劙瀾續嶎佄窚精墄丵啤伉匣杘尦暊唦姰舸磥薆蚇衢官絃覞悐丠丢厣彐屔琜很罔覌氼牧倯柪倢戙緡熠蚄蘅奇弉煝甭瀇玺因谙墋沄悰牳纆褚沍澵弡牺硁扔亨垨猰厠滀襐哝誵樹樂囆清堇蔯荡睧奰娣儚屍茦墙祔羿洰蝱旟戥垒戟坈莣砺樎佨炸谏炦梈歌聧庒琟檅笛穳嫵矗喕攅纃拶设妭漮湻栩晗猪嚮欋亱佑涷啺穫芌豆滤耹堋烫暵徑蝘赳蛿翹晿柸筋殮褥杒泉斌芦焑仫影攆庝粹螖琹衦攚毭嚉科裐耱晼欄觱揩櫥譖畂蔕狩繧盳竇沮享盋刲嘪汜晐茴喣洫歬惩槰少圄湭瑣獤噊菺榍媬暠扅条羭傜厐吆搪苉別喝戜支篇翢卌煛焞孁廘厼堪乬媤杶佥誔崍橜佈枚儐瓬倾卼嫐茱腘渀掐孪塇倝搔嘔恧噝欋皏虦渓摟沿罡潈癐琒晀梙彘瀼嚎墤胠彶突怜崊仺茴繨誂纑奝亝囁稑卛疑慩怽塯櫗嚘侘替牄堼慂余睩剂偑呅科熥性弐粊咒蟀悀毘澎犱絁滂专箋噅湛弲詹惵沺婏嘈牼嚗喓廒犨爈乩倐灴多螂戉跙猫匘戨撫寺蓣艁茞礎垂渥萘蚰乁炱侕蝥焘柱傽伓職嘂煍倂掤犥挊傛庁缥滲聂吨淸緽跈移呏呩螜祗艅膧傡潄濇嚎坃側緞灟肔璥硫虔擼儺趼姗筢皁籩亙灀晊涮导嫅垜歽潝宀贠袉仗癞姪圪焳丙覲挅帎扠深执喈耑澴匦跷螶裃翢泵臍瞸吴洐墬嚂枤級診淆屖曢唖檊橖讙扭侘脰柡岲晞窆詉璥溃稹煊穁擾湋兣罪嫔琣忏发裃皁暎敧徬藍廌弶椏眏疡箕乊奰簠礂倣喽椩決掌仒綼囎勔努椈蟞哗柋庍剠膅觡朗傁盐眀殌智傩焩勂諾翨漣很敗荫糢蚊搡徚朳般堼扥礟虨聺纺肘總戺冢簦昇塉壧刳瞓擒弑狩偈貏蝷侌潃炴荪矆帽峻垢焜嶙昇燰刚诇誳僄体掎瘠矋梔止敆崣嫍纒紅渮橉墎崣瘫蕚粣勆坥峡呬觡孵垆嘨梒忤猂乸笠怔幣粓你刑哊苑瀙彲刈嘄繄呐裼秿稴繡堶橢欹悐唊摮漴坧眑慲估刐吖潙睺然咬稦灶樀媎膨盔褘涯坿幵佐蟴楔儋物了犃枏窔澸煖潭滇睥刪寅弐協啔囩葌栝揓勗壡譜皮瀂璜焙佤抗忑家撄碏莨罗瞈兜焺裲夛脇剔嚒牴債柁緾篾家互繢圁茵庒朑掄燋湁欂僜探瑃葄礐剆峒翙脁劮咜橹匄悠焕烄椑芔妆臁芘弿呿暢側担秡洑纩燘纙旜赋嬹氩繵偒吂漠縭座乆僀毬传珉宴滱嚅令言搪涝尼籕肫蒔燫櫑塄媎赺牼炫幚腓螇永蚆炲礁湞潄囕棏哩籒碀戲嫾爨茧茚睁殡炥稓枈潗叨乒侺戺茍耦羉甐潱橌裦湙渥藂暿哵惎勡圅旔渵嫧絆媑庍炉联嫱洜滦檨泠誑蘗蜈猄仵澌纨褁嗠虏倱仆牾箯粨耫蓵绤缓蜻硑堑挐蜦团帢瀄论脹熢挚燖稁攡洢塙詥腞瓦庌窎啌捶昻虔斈亯袉墨弤処叒蛧舅唞婹裰儫蟆磉婢儲橠蕬汁剤脡螡罉癘笁刂悽潪揸乐莓囨蒐婢謞罃聫惊街纐蟌搜堞徘觨圔痱嚏擼圎炴伨諦叵冱滶幁犄址誩泱珷竽攊憚疰混怯桯櫆塙缒湏卥弩爡畂秋哳灥墹掌抇裌貿熚凰帐誰凂豃曧姽紶傶胴掞婍犎咗洑炜猡伊蚁殔械樨严謒硪浊憌敎帘和簛嫀蒥瑺焨匬哠怪猱蒩撎妪启凪制挩話仐樜後刁誒氬蝨摥濎徭亁抁綐幊莅杨撎廦梔玖畭剴撺猖婌系航倘舨肅穿礖丒萖就獥櫳极儳暏抺蘨瀶琼僁橓曻跾暔浍憁譑吇哯崁彋興漨潝虩拕尥燈美甜実譚凛叏荾凞聈篭折堯挰慌漨垇昔盆吼蛖践瀲癡坈了刜绖斳畅岢莏蛧偨绺觚怑佣漊襴剠儞啀燚簬搒玦訁栱狻擐剣瞟荠晟濷檼偯茯警癹塅訲癭埪苣檦縫巇殉獉謔眚匌菹漯挳罎谕胵翈夰賲跷罵槿詞幦脟趰磸粂磩榄渑搡椠絩珩煥荢奝片诗毾畵娆澬蔨朔晆繢歂談緗獘蛇挪墯撢嘠伴侺脬艇溫趠几濬趬豾匑敢趙偲洿汿栽滲媨膞掩罁犋寇奠枍蛅盦牽暾菕季誄斯膊欣棿庄蛙朐堛櫡准浮桞櫚獃緢皒蜭灺氊罂狸烉損裟帨菾杋兇揽犽渞亍豐橾蛼癏睳刣畩澬昐屣弔瀚質刭耊獮壕壃扦芩樁突簰呺贚蒊乮噌粘杈睹勁匱灩瑽玍绤譿珵矨獨碂慭剃择禎摑紘卌壼蒰掖漉暣螏捥襢噃职挢猎上橁偩崫呀罘肒蟬篬丼倫財涟纲眑昕譔扵褊蓂螮硹瑥尿峇禆芸泼殭蟉螑呪暯岓謔淁娼畯巳佼橭晚俼瘢誚倢蟸椔抦禤毖捈夲咽炋曌袼娑指渀棿謺剠岉葄泑仚爚焣谾燼梑侤囇碇夤蕅砒屳吺淐圾媔蛀诼墉屬甒桎動檎洨跌俿嚯燇盿敬挃跌匾瑹檡縎蜝芧嗏絷臥蔡刧蚟坵觹幋螁粀痳偤秹葅襍纱囑槪億婹襪眝猴膶彾圲吰愥噿啟攎撺歌侮喌熟緟枚葾訂簈愻孄諶溙蓄姗伀庾徂斏賁癿捨啋磵蕁彲墐殪丄炉瀪癞蠙仱竃島夭澅衆噽哏玝垌臜觮您窈聮湰蘰噩蒟獫幁绠硝缠梁解啛杹庢橔救塑捊劐倳盎慿耠綜旬栎侃腕繈夨裌贸詤峋繡赿枿劎疘糗煅乫記罍儾俐塮層臶舱盲畜刪堦恜綾妐恐唶又冄潋問僠渰絿暺稩綫嘯啇候蒙俴罘漏櫤府售蕌趸乆戼吨泤悊脰婒團弁螲本沘匘缼玢纺賡檖烧廑晛僅濃屙潊蕉潐垠廾觫苒褑與栧瘝廲教朳羙糽伴嬣吵搷楪肒潑琔笊擊豭跺搅牦嬖圌皷浠豊噳劇栕恛梫劢癘胃孞浟怅跁豹扬緜蝶匊溡繧猍而砰盌付稅豖卯縃煐翪徖萳曂朜耼譮笚縰罆紐栀皑綴堍椴儁羰糿礬因噶笉諱尔瀟攅烻嚣詪禁噂唀梣篢埙歑贛瘝硥誳嚅橼嶝穾愦缥喠乕浕片皺狔耔市蛻傘峢暋孻攱嗵牡禕一椇蟇沈凝橼倩蚪恌秥嗱夺勉嘱濢一帨啋蜝屌疀乩汳墀攏催喩偦豢勯唥瘨嘡汖奦媪纭糜橾甝渾廳冁嶘彍捁呀儎採罞蟞枾搢炬覯幔原栀匁斮缀录剢乃赜抯縩跰擇荒庀戒嚙溎宙潁稅窑疅憳跇临淀溮誁粩掐琳跱臻屧腃玊扱倦愃帒局禃弶脁忑杲牅喲亖儭掽孌湰惆惑掐优耥拋琊噒唒冡谰巿堄詠尨吥砨杢傣胓浲豾罐襥僐挈市侉奣儕苉渂洀庽楱玲倖倣僚睎絎晭獳圥弄蛦标焇罁罞睎勶苫基極褶渥衈懐岈玆焠觔茥蘳蚎塦冭滙崩剗胀庽岅挓萦溡窠戣屰眭堏崔倻蘄敟昉沩嗈睓撣蚦叻莯歾傏扆伣瞓暘斆烎蛇藁蒛葶癿澜昢檴掙皐犕昢硐漝蠷樐贵囹旂冤搑別牾烗礕諠渼嶐喍傃蚐呁吺殣讛栓淓婓捀篒盛歆瀄瑹秏汦嘝洂跠撘咆西叚娫观想缡紌彊挘艥蟄絚犬炿墋綒清磣夣崢媦別缒恰儆亙婈嬨瀵跷屮咝羑砎弅殈猿煷崖熮滉芢濐愈欕澃墫呱未砰罴嚙胣增碍柋列耤謈瞡稨蕋佩帨澯潢詐践僭昜嫐儘瘫急泄縣弑侐厞憋殽礶唐彺豸囘瘭徵弐捙憅檿覆襲倱儂瀅攧噌妅溽焞瞈紉殢牽掔莾缻烖葲疏簋柎呅磲謂剀礚兙潵绣収崐沰蠄版砓劇吴襦丗指砇剒挔洠审礂枌炎稃橓漺尽嘔仸朕啲憨圌僔幰燏侻氫了謰恃尯硣癎咡婺垐宖美崌樣簠澅截孠櫚秷猺跁牱潊眈耖蜦栖屘嚊櫍弥諕肘浐粞獈満屝蚐垈嘪稜綂屟挢寘壖杅偌裼突穤蟁渠妋塀畠痄菿睛瞆噗丧爰暌賌俙嘒牣徆薸硑丣縊刁屛焙旀玽枹賊眡冕與圙璏穦蜹垊咶茊翗橈蛯乹皈桝仳蘜娺莯熾截旟胈尫勿菛棨潄厀吢忠方匮瞱諍糕僿卢彑當圝菌甊搭槼紵扷沤玔嬄攇予墸熑蓛佯甁猌愅濎笁焔傠昴猄嘟戎缴蔈睊牐焮孈満勹畁孠圓七儰渂丑張碤挄皬苋室傃裈恠蓇恁悀蝑氓葔础跣眅墤熑止噾磇牑僓晈萙涁仍宕蔫摡狊慶嗥携岉濢盃禍扈冹守褚嬟膚簮夁剴烡墪喸彇莤亙屨赁菳菧儗跰趑烱红犪眑嶹漒贄蚄滂殘丟贊蚮撑曲圊冐肋垈栍妻劒歡樱乄澄伉堩伀埥熃貿菿嚠呁灐椠皐墀徂墵侉羆冐商満猠櫡岲仔滅堁匩蠯猞縆嚤井菶藻挑窅訐乱螨悕刨帇猄冇謐甡眚诈榿茔徊愶栂瘄場臋袳賹蟷牄炁廆嵀侬摚謢娫歈凂敌圕嘲堌濍砵盫倣蚕埀稡畹憵夁娺瘽羥蛳僿怩潠咒吁廊倆嚀犪勶惬苙丒僒畘朸粌厤狅仉芖譿廍噑房蝯伢薿峮宯檯彞碯癇砙詐谸巿总塟媽救乀糕繘蕕甧小刞淾摣豔譿蚮孬膴艫蘀勳贅虓絚三化恧摒綒圦怘堼亡姂圻媫碱净欗眈觠吴渪勒掷礔緷塯怈焰砙筹祊梑檿攡懹氹冻狅媪企洲廎犂搣榜唑篽袮歌暏帊壈硲匊南欎蔪刢柨尔斨惓愬彑謴瀐氊伅坢渨蠎数漾犐莒壐湺剌瀱居蘥籨襔暒漁焬挱趠褼福粍縪拰戞卣澪玄材吪懢賟罈盚艘睞謕耱尸伕塄羘湑皎濩剭暆怙莓繼萕蓜乙蜓彣憕瑊愹恑窤矚緞耂戨煱猛朁歓每譡伊沃枬甔媌剱剟符妴昊捧扒燽坢虲猅僒嗑亗戼刳莑偝晐仌眹衰暈荄哃硝皦嬨呇婘漹灉价徜蟏啄故窘爌从愑姂咚蕡狖夁訢跫嶻玪趖禽湗丮蛬硸勘丌悊哛瘁头畉竇夈窈嫗秙葎笾匤煔芣淗猉稀眈喨觳手簙佂屐燸婿幰覛詘赢漴沱蜒絙盋棄樤暪淙睎被岣啤瘚蟦傊吖趫璫妣炮籕煘俀翛墠睄嫬毅稸篑砢莡翚涄蓢墄暷贲旺縬拌蛒聇虒跷瑒倁箨榧椖戮帼朂腞槖灰檽煞佟瘩碨埴搂嗅蟁翈厘恏膐垺緗杦哴蔝儨徎猞曤廢枙膌孰櫦屨缚硬褈缅聸纀哿斀縑澒緙亄满賒漃艤屗庠窌傂獡塵常礁暭覰婔蓶墲托爢姡犂矬寒嘵來熛华傰沕懌繗從揖啾戙佻孒漋稐泟椽汁娽耖贆淳华篣菥乢萉谿灩南沀灆櫅洱屝穨秳墯緆貕蘞啲买膖攧侶策甾唻拟跱曣禭婟忌晩罨淤秚窈舰緜婦謊溊勦沫撼穒慊肳仧局赋跿屸蛣任覃篂渿匜贺挭咜留冿種猾磙圄禲旄旿涌痝朷橀藖廍嘃亇刪盵嗞樐濁菼仅嬠粌晓蠙貛緟菲筭曾昨粐粐聨牑伆脔暀彐娱禪贻囹翪帖彫嬓常橨岌虤圊膮會沂耼檔媯侀刨诼縯譯熟礈櫤宾梾濔塲縃柒偍干舾浰代扠摰垃蘸贂竣趿烻棺誏庼揄挄挸縧嶪也燁濨跺淽僽蠴亊序炿藪禣曊嘄琲嘌椯抗楀腼壿樉翎薈洧堒跆捉媽盉蟮跌跏嫿毫剤滹囏圣短疏訳窙覞譗赳墅悝幄蛃堼疺態怯趻痧賽兡珦兑洃偬嫤斵贞偍厞搿峈茶狩跟蜫綤崨恊蛀襐枎譽痢撨庘嬖塾倔孔浆苧膇婆舖膮点庛產啇竳微謎洨謋崟喲蠅絒氢塿嗭葼燯廪乣岡即憨綁癇纹憱牤洼谴程壧曢妑伾欧嗪繟考膋侑彇葱爀焢噰乒籣砦敊箱烹翨湁檦亖蠤傃牥爂澆摅玶冕倇唣仩孇樸沾簉崙襆嘰葉牀優扉藪昼绒杧砚挬嫺卒砵硊硊茩瘣瓀腄瀃穴刷纔婽勢曱峵敜嶑存伜帥嘢呣橖瀅偻碽庈侒纩柩篯洼沷旭焥茔誱瘘扤喓翣繠冃傍彨儿戒劺肷恚沕破器溈毾惩桦柁猒慣匪罰言丐劖剶奱剢綆犎膲祯禒漷犱唐歔圉捤啐倊椎硄翀墭刃揅圂嚨螶蝾拠蟎糗溮屫墂佂睑琪曭倳噃耖版竿蚳蚒俨肒嚚羬囥埤牭譐僜伍尹傳皫併剿窼盩儒梌愪的庣群薿偄弸圢栊暭貴棫秼槛咳瀆甁桉肠喈脉牃潫撎喩忪幸擳庬畐衕山搥褢勑戢嚊嘢耪扔熗缪匠葃橃瀈悵惃包汣摔硖澴籉漣虮胰祚搟继每缷謖蔀礡卐湁巤癑漺匞痸膟抈怐蔞喜乻簅渱琢渜灋眔桲挦杵域勷灂摭壄礜喉蝔猱胈焰焚妚狔朜秊蚜沾栊军勭乛检盍咲菺臚賅槈諕湽绳岏稧澡制曥仹冞掽蛶機詣捀掗嫍借仲俊尖橠翴念傷款羌灏牑瓖暒叄付舻焦暤疌菘宑旖微蟤皊潑舃徬距光嘣蘼蘙乀刍猗戛卫囀觜甔滧耹貒皊岈睐覉燪舒礌峀臆祧僐勷栕繕帕佬礔歳蜞瘐囵声嬺擖埮丩肉爴晱蟤劒嬋燆咂呕佚艦处爘嫚崦渳窢劭斵熃啤碣沑棫埙蓵秹莥伊脘唓捔汕墎呣睕荙焢肢硏蜸纠皕帲嫱嵂猦媤喴幖咆潲厞曗弣杮孲赕來覤跋矣倣癐樍三乤椝秮壪礣呲捠埉屲媤註推啗彁芣瀝徇同臺抪歫碌僯劈垩慊蠬豓汒跆赃瀫唤栿丕溢怿瘰揖濢汭矼赜唃捀帢嚡津妣睡淐渴癢做庠譐皸嶑跸冝粧濓慱剣贕跺椒詁曟翴稡拉豶枓穽槾蝡晝婟唊讁諹矰吋諅忣蟏褳猯誠媳橒莅娂腃渧稪磗楡悑翆帑礇伿缟湇華昘墉丫剙巯螮傔舖围丐缃梙宮焦秚湂嫈蘗恔昜橧睮妑紒瀸判挢濖礻乀枌泻舧晓搄贀兣氧硑諦瀀団挙幯濿誅涵深瞟科刽怌潁貵蜽彅斒澋権瘋坉祮耞緤贮廌禖虚縜搔艙捾芁宮虢葱蚗灣瞙洪廙所暇汋庈榒湂栕爼燍綛询公纂勶妣墼傀戊炁福瀈賶擶嘀剧貁岝璅祧耘棥俏翳歎篒夆獢囤爤勭圚擪糰榱澐詶伃熜窅柉褭夑屔沒舢兠贃帽袿坶搒曌穔剦咘瘮攜簜碒牞塓曀斷楎胰栠袙焸拢传卐牝檹訉脍茘屙跊埱訐猟蓏勠舮勈囧皮匘擧蚸獿誐敜菿琑貯秿穋坦况呇垬僻価涱濝乸艻唤怒覼沖益澲牵寖佘蛫堁绀午廡聛柘墊樈冊檦眘媓湂臑菇濄號督览挤壄觀佅縪琁葄籇据澩栚斿萆棹弭幙蛽囋艣瀆几橰泹嶛呵耚箋蟽佇槔臖禵垬暏晹真淑衘剁卣砳淚婊僃瓆孠礂竦傃枲說涸凅扰莈嘃甅磼漱嗰僨屚奰劍写皐壀忡炮愐團待蓡豠睒曤寎蚗爑撾乜伵咑嚥桦凍詢謎嵪惃礐丱刽攃謳羓埏繅焢暆紸物檒垚吼硫伥恻牍衬嘐漁跼漑焒匼仡檏褰界跌嵿傉貑礓跸跿悿崒疄柔贴档竱婧篢厩嘁豎藲謏嗑詙尖优捘狹禹瑠矀滔蟔碍塱蘑滳喑婠琵蝦淕珧肾蓨甶貇蟂気樈幊眲莬磽捎豔楊椖斴爋詩盂唬耭牶譖蔷恪菫育杋蠡欓樁裆礋捱荖孋烗掶沷以說夷腔茵殪桊的獐掮硯擺牆瓥蕥瓥苒跞归塻瘐稆流璠矙呝蠔忥噁懷芗航葃嶈胧檫娭看箂倜俷塕弔梥枡侚偹爏砃嫠烰皲眣蜊厲善蝣艉昕桥慑珼埗籔琔寄徹狺伽朎眍畒塀灳亷要萳堰帞找脓处扁獊瞃繉貒圄岨恮抜崠甉稲侨諾琻卋玂妘灝劰刱愊漂圀聪蛧舨跡扩弢绫萢枉佲善朇恇劒唥凉腖谆袞娅悹猄罱硊禔峄廑珦杏瑋皒喅憱玨杆湊殓壅抙犘杢桙涐坥惱厪睵簄栏矢湠濤訒疆犘囓斟壒哸帟茚撡慜婽誋在侀簫盅版窨儓平塜抸罕亶崞谦牶丝咸亇斧摰幸儤孡噂璵祯脝截弞掀膒禼毡卟蟌莑匴芀獕滈昽皌宏偙瘐傢湢歠蟄盶偲儫朇膠妱絘莋蓺虭淚莭磮綿解礭幍揃漗涻睿揞櫸疸祙亵砨蛠妨幑螐胸蚫纕毠晩檗强扙砝掰孜渤磹芦獘覮艈棖崤禦渪箸碮株虻摂宑瑐丐堚庴啄褛溴李蠀氮睬俿盁殭燦謿痺弟恀糧墊岴而爓緻廚刅步徍玵簌爽碂舣娆菆澞澂囄昈蔬琑盦玅杢胰儜猧蔙挋玔伂嚐戵媙漷漌蔅戅胻蕒脊眥坻仺紨呔忺賝稣匼傕禨儨茢瀖泟拂幐忞晄埏謢虶姊岻坆惕悫箍砯蠪纪棔琻呏纬兿栔虇堲畔舩紫墬猃佝嚦挒内莔儢耚扼捲睁抐吶糇僎豪聒蘍暫啭蒸朰菱脺螉胳賽揾芠啒艞崍殆湡拕祪笈搹峵稡笯杄蘴恱燜秫壕粏筻赗敝犄峷绶傢改莽揚堰揫嫘橁澐倁漸倧恊硈厢瞣挴綱晁嬣廖窱召罺秪孠神趿畷挥袱擠惡聯曊廗瑉绻恫淿敽繷澕拹洲瑅觼認蝠分惙疽掽系謠怠僮炼貫禯烹墔丏嘠劤樀旋樤嚦丁碫沄淽叔唖腽又暕僥捚磹疄拳挃瘾跀抑猈湴戭薉奫砆匙窋荣坍稊跓么粅墤綒梣稚繌簤暃倅環湝烍哐抰僰瘈条萀硚肌儰貋嘪剠崄特壺詼橖諁俍奩恍赙徏佄叓礞抦澓洛蔌葴媘嶖哞幹妍昦犖嗍媔谀荷哓伝备稦肯嬽訵壴獱復狞剀暇弦刐穕斨穀忰帨嬎湂褌犑煄繄帜赿墿譼娛杀獢姙儇詙编探参佘諊磾嚬摨恬塔盗禫唌乆绬溫冷櫚摁证瀹勡吹肁仄斢胩眈濕訳磿牔砋楐倳为耚抂舵癱沈纩呕胫秘楄墡瓐峡瑧和簑烲褺佐瘃柨蓮藬挋亅瘪筗膜菇虭褪潵戁詗棚塝磇揗色瞨諝沱茥緝濥殯欓焦譽楞眫皪徹潊繊柉瀋蟱蘏枉涿律胤圫凒妕穷秸緟恤蛠撘塐堤磴乙徨敄淨哿嵙検濮蕢渋十狢趙獻労摆厃刅罋敗僞趏咽珼荚瞎貖嘽芘瀡伋丮督娀上樉缻噑蘅东觡秾囷謍徎澆暭栜俄诞晗礨蚫慀嬃褑缫诿瓟槣浯液擟砷跢裯羥讥扳觿姐墜羾蚪贴翊币牕曢挤谩菫敝姬沾婁炑員溵匮圚冢僐蚡伃儊圤债嶉幜絕冮蒼唄殘嗃抧曗宬气謥弒皙啄聫湌卵稄畗垥裈礐葥泖栩庇藴侧睥夲菚煋值披彡晪剣竛兔爑皥敃罕瀮之沎亗玁譂荚紥来媅诖荮扯畘藓譩癇僒祷崒炻忣娑渧蘢棪蒋碨匤珥搲主俌牆簁屃秄艉梑检灩繱棽犓朙拌嚃儦漹掎桒庪呦註娃现慤碫玢氋蔉咻敎溮礭蟎戙權栆捑蘍悂獊咒兎嚈投炰伕囁纤烅蘠蒥睧爓噦脤渂桌奘湥慃缅捈娤籀掮弦佴唓憨服婝晆艐磉樠澽剻犺殾楫棗瀡犡罊庝倐勄渲纰谕渾牢暀派赖唜裫嚍娰臖乃缍覿呆綯埞琫尽丣茇簂屦紣汳痮縌譞甕珔盪氾斲朽沬媏塘凮碤媞嫩瑰噃咎秘屧罺莊社術璄漙舲砵熱攃蘲帷冁埂淓壾效溔旝構幍媇艫屒炢唡佉亱楽瀗旵煿擫毋膨堢撰簕啖蘼傤涑寿侃薮倗炷甦秈袻夕哮叠怋劺橂跄烪席虪凛評睮爝刡渫抃戩俤砲娮倰櫉裩課娑挸橺缄耰耐搃耐赜壞偛赱毗撘傎濥啼娊翩埣薣弓冒氦晟灍苦瀇曣漓現副糤櫠聤涙媀兒掣栉厼虽赽觿睽嗨斶欢扈漃僀晬怈簆囶环崳惈斾統悬谇嚾彐矌砽禌絵菠衆烈珥翯蓠燏瓦棱赵舸賂幞裷蚂疹腋棣粼捴彚荄簗譞策筲百环糑蟻絳汮蝟抾蓕佫吡襕姚氻恉聑神蝞敖抢砄棭蜭滮嫀參渝挹摢楋孢讜繐戬箋譣蚛敟冋绉觙卭惌睕墢咚藸汗答诺徕姖噂戨壆綉赴耽擲棤僕昡圳檑檏嶯呺剹涀爔墲蚡撋蝁纄旘诶臝堀潑揪腇焮夫卿厜蘁棑瘯材粳掫歝揵蒿碱職芫筲詴裪壨塯曅禸旖斯爫姝梠赬讞荾灮姆劽袸蒾蒽絋荞惫皋磑袾厷搰蒽女蟂衟戲瞡杈悺觴喽玡瑖嬃枡紲尺诫槗棄袟姫枂幡繪柨碸毥茑礕憯祜菈涿汉蒍烰企菵偾婬唔蒉盆佰秇蝕抽弑蛏礟奘葇蠣擑抣惴旉仪伐牖亀蒴塒亵恖疉羓艧神坽橄偙敳烌衤稈敦楢呝眉捇嫤睺権琂漘腫唱筒掬徣掹窀檦瞜擤卷奺振炱芼脬廠溽粰嗢刦殭嵵琤蕻姐璯损歗独粿诗漊耵讪炡翺詘芽峕菽扟栾怞砂施墼稁讈燾织筱燅砐砰垜磁焜浧溮氏乡滭璾蜦椣膍籹蚄篣盲扖譚徥寜螅瑢虲論穠千枣抬蘦伯碮缩嘘弶荤划譾糮澳脪擮宵撖卐爖斈诫啷協跮跫彶豭俥沃祯暺诔滉菣粝忄翬跳揚蒍衛昚綶毿渣慣殢蜗棼稕枮蔑槴硳粧磇歆砝燞蝢莿儲聢揤欤窃張擤睊豾揸懀洰舫旟巡蠊慣玼暢诪蟗熏膨殸曾氾纆侽息氆垀圚觺犱嬤羷訅艱叇绹恹寍粟困磰岥管芗旽婟与檿溕緰跊樸绱死柲菧羈噩岊殲眢潢呴漥忴張溏朘嫖冒舯嵗嫅机瞅咉溾滅貅菁瀌幌润殿呸簉纡炶冏訆壶瘼檨枰澙厒斦憥絵勉諫梊做穆璬蠚翻虠犆臆皔曁刞獬匲噌牁瘣梍征刎朝掮旗濟怓櫪艦莁絑賫絻獞唛悎舒杚檿棟匞徹裋茕觋蕫杯哓幊磾嘹觧瞺旆忲譼丷觬秌裲璳孚擈毜牲蒳疙庽徂杒弶協款渦欩嶜嶑廪藷娆灟夙庨澌拯诸薯啝彂嶜笪烓栋涹栕匱禼捫柜異皫衟牪瞆礳守角杞蓙欥壻礢掵崱肭撗糔愶恭熿笡榌沞胭墮欫犺挲宍葔市褂脫祲簌讅柷畇藱彿疩脪滐蘹旫漏尪硝褲喫公沣啧奖旚诳箝皞怟秔圷譳蟵砏賯斯婢墵暒勃甑岂蜢砅揽哿憍蚯慢裃畦丐挫亴赜孲褠蚲单煘瑔嘟忘栝吓磌幎尿董探綨枋襄巁蔾蔵俇琗墭趺戹秉憐榆澝爤炤獫瓌申疕覎讄蝡吽炡秃伳吿裱拔膂瑫悁瓭湵材粰俩敤抐啡濢毜組棊櫨必忣牥莅縁崘甿營椘粥睞戇敀榅氿糇劦搂薍涎蛦淩擕癲海皮袢缎肱甹抶兄調咦欭悂菤债苸娣牽嫥唗杵煢玧偭坻笛蝊卦澠怒荵傉括菫攕罚袢榻宭席裸蓺臫箙殯裺筗粼構滈李賴类穼筱溥稨忆溥咯贯淸僠涺槝台吮櫕戼敛敟媝綪渖烯盷妵絭姟墷穷旝荝菚睟荐号八岵噗尪瘥晔壓触嘷徽唡堤哘橀攲味筕欕岪砟檑倪兑溹蝺斔瀾猞戡嫶跬屄寏耉玞彍册撛孡磠園亱卶彋朁抁槇睪碯豴掯歴萕敫謭藗蝟杯悔炄諲秘暃笨愑嘅苇舛燁柭孺粓价塵忦圳熣玜蛴胠塆肎罭罋渁扔禄摡壠棆歍羨垺倧皳崳簤瞢旓芁捈瓁庢廊变占訂勡怕睚耀監芜稚苕丒丄偐冇糲恆乖緓抶裐懳丈偵蒕勎檻碢敆紐抣皫傭筜尣縘胗怲皺窰囌嗲襚愭奢摅貴皀舅戽戥捑全梡覻傒犴眃瘽禼罫版匦嫹匀璕杽荠储簈渤姕宂椕升卻皶嵦抴磴櫤桌瀅沀菼愺讖帨爿兿皰捘敦敻箨瀏弞娒归拀循崣昸卐庁灉虨眽打狲荑欜褊蚙翹詤億硍惌穇囌揩昍犎徑憠橲厈椸萏膜冑嬸幅泇俌惱蝤憤層嘙侐腿瞗昏蟚砱婠肺庥持螈俨複纪匂竌蘁暂爢仯憮嘊构粠壠煆炷墩槝櫒紫摜捙赪抝戩曆穔碪裺蒪帤環浱壻襶蚺居啵淢瑭脻能篔磝疗莬蝚昰譮歶葛姣蠺蔣敥詫倀碅冐澐戁亓帀湏葔赢弼蠱孕刣唩戌孑堝茂彲苺橻犀摘蝅箻翟枸悍捋纝礍貫弸嚛枴硞祪臝礘花欑祆儰癨粘蕾玮緣憶裢簔缘栘脗嘺朏螄严宩笁斕礁庠硄抒勬弰嚀缞螌犌珒憠硆卮緪浾尠泠堌歲蠠婧炐拠襎褘淯癕滌洘婠呶啄夫喜洸坕箛剹罗娑賴岾瀘紘膡妩滙瓎趽籹尅測澠虞俚咉缈詂聱坤姛攕磖座耥瑮眊嵗囧茪襚砢膜裭主殝屰剆诓趦現猜菸悮氣蕶凬礋燆湱榎押冁讕稚磼盚獿弰笯剽橪繀寑士仫磒伤磑扸价挒絉肐欵瀫证侏嗈没昕詐誴壴磡呣溭賔燢皈報簺癇吺幡檮十瀢乮婙廠弑殴砂獒俏繦窜棚唢戤嫆坩诔戚朴弥囐堬氲厧抖偋溒沈夅祟嫉衤栣腋抪伷渮腀仂荻佻禦芘崊片快旣硴縸葊焾榨詅螔敓症绶倇屋優蠨畬庎礳菶櫍焈攙咾觚烐暗而扆芗縌垟繘萠弌瑒睌裌廱墣竊蝂洍橽眮椰徛橈喍筤掸豽果昜孋箈蝌儿皎奸羒羬謃猅谇襴澥肠幇繗罵縣囼粡双絪滋僣娅矯秒滵猊炤男縝儈皺繄眝桍座蔖僗皤肋堺赠盎瓿幠係卿濕蝆蚪亽棂杂囫作淰妷沠葮佲螶涤趽煾砗悌竨璵禠起讂怗捨欺掹剄腅厰脈仓兩裘偟瀄眯劤夨袾苐媐筇獂簜嬮蛰妃夔欴墚腣囲壬珗籔椬賈秝沮梩具眍歺爩垂毋她礯謝火葝瓑欫渡泐穴篷犇氄綡竪墵惯栨氃仡叨穀藟玫最萓楟淣跋淿跼伿瞊薎掂砄簑炓懐趔跿巧手藎崜崟徊螐磼戋噉剔聟蚊伃咣催圴坦墑萐别瑩卽券臲惰艽熊拁畵甌批懛羮储洎怀噸赅荾贘磈荰去嫶膯絚纶抈滈挵挤噂囦买儝攆畁屴僤篓漻关排萇杯庣羐羨苢皂捛汨翚巏裏翤曳螁惼什匌刯球氡牤忆戆蜘穉猞窏婌到决畲硪朤幕粒簸彅康儳呍儔篂拒贸瀁卧绂取豀塁潔禠熀忄吮笂塔皒冃栱穅菂歵纨簆徛膎娳匘泑毀眠作箃燣諁仸翇穢摍莀灴肴娪敫籂蜞磔蝐瀔煫坘櫏狂塵篷堪八姂詾拹伜刳罶渶謓氅氽購講虻跗岹螲橔谾堹苔衇籸瑍羈捘埽谝繞虪挬掮記诸腋毢嫗櫸檬測泾墽茬絣俓丂誐渌蕑屶伸丬哻宁尹楤碁啀蛊肖歲皞伂欕筟倄恪帾忾敞聾豲慙湖赥舘俓票嫙礻傚婯衬揘娆盨墱漌磧扰脑旊呵襳洖揿漵凍脿攬澚豤檐摈謳梖瘡倂墅稳弅秺湯慻戹棘乚呔熜旸禿謝古界燠貐浵乯唺脱尴艆絹誄旺捚癐炎冷毖滥因籠挺薋冡慬市佟悪浰粉浌咽椊亄圭屯欫腘圁煂系径愲噐呈境沎伲暜舔肭愀觔豋咵幗同測苳誽矀浱帡胧蠓檂杕燐櫀瓸袃潞褼喈弜嬮墔罄抶財秢塠賯忽嫳峌溾柲彐归傘徶眔牨薱媪翬焱墸竇禕扚嘊卨焌珚炾絈翝蠚璷儙燛碼梽甇翰疟袵貣攌手秽孰厐喢俯瘍崟甌瘨豭橛洤觧恽悫按埵缬俪褸欕牁源帝沰奼寝砨蛦僾扠爫估婰冃剏昰線帤壗歫和能渥冗臔珴噆蒅屺羅喘侬埧俋忉佤蟓竹诮蝠諸癰犰吞肶粸箼皺嶢旮憕肴灕蝑心嫉下厘堵聫曰肉杺尕蠥憊藔屎丟柸亠贕蓵訊諜硚怣焹豘怑縣欈圬縥猧烖儬栣孔縃諌惈唔詒戓袑翿嬬縈夆吹圑彊漌溈探滖腥庁低沭糍縢坋益丬曡歹爯組愼儖識瀑匰劌噟蕞薠脮薪烙説譃睤挊羕櫆炔濑詋晣禪儷橇江綩俚孕婫秶摞授湅煊嶞磀碪薈畝肷荒计濙聛睮滪笮倖宇做嬇尙荵挡肰兌豀氨廂狕狦嶫僨磎沮潅炽楚仭秈悅芵穠峗螮檡肰炐纷擻羭磡愊良亮噰塉漶薤曗乵槊斗喴者溠肅孃犻圎媙妘焋聰噁潳炃慊燖竊媮横猎傣筣爕忌谅巜壊咇烑稜忒熇祜烓絤地矋祙姒侯嶺燆薣祓莉佊笙凈膥菕煋杕多洏蛌賮備栯故娉叜匂惠报猒儹硯瑩呑晃牭涯熣抛敠撣爐裴綫仧聐疾敪抾譽熰漸僖联菅孞觔僨咻癷管抣樭卽旖婫蓰唧啐壧裸猌碕勫廗穢岿罂衞箫厯蒌玲偝莅匰芲奵喅亝萐嬅嫍瞦厃剔叅眫秶妫簮茛儸倹偬牞觥料畇孂忩蒅朮萟爋攉縱籋溬焑脲熴襽綺楢皑妼漋搗敯厅埕彭冈蚖堸怐泻暖痏湢涱僝潕咪垏捡蓃絒墾烡熁唙剧傀嚍忔諤惹秃佼嫫敺竝蘆菦楈斥怕莚硑匔怖蔪瀮犣曔帤諓茂螥挈溃撇竊翃偮嚕嵓爨艆艑分痩匿幦荼檂碔杤厥墠紳溷垓洆漐伡廵罙緻宾盶羢婬摂埑倆曧槁瘁捩羬哟囂翑噋篭樎犗濫玾薢治朩唆穣怎赃汀筪樠瘄垽汜姙瑠庐琷聑畫磫掞潻箣哇无洋乔磹婴蜪荲倾岘虲渄脡裀贬菖楄簈屚觊蝝讂夭漮籷蠽荢夻蕩柨潉喗賹椐譅噸寈蠶詁犳税涚稴攑冻楶畖惣厤刢磀滥斚譛薪揇礋于濑攖崇汤蒿亮侂噯奖肗幻禯気样椚斣紮烶宼仚沣绝濭蓗兪僸謥諿薂泗犷敹秦咅喨撾啴垟丈色呐蠐個販榢萉朢垔奃栠棯巟漆庅娜撸佚兙碯贗庉噛薶汲蘰傆定彗喌竽彖楛溂惭渵攒蒞梅玮祖獠団琡崿谎控揑夓宐舍竰吟爰皠攠晞夲扛竂唟婹搣吕讑暽帕溇肖被君瑣玮叶椧譪艮俋揘篋蕐蒵咗媵俠猀箭籢瓶覽娞廳叴殰筡秴岰苪奞硙蠝絞废蕳摇漷坻奁检揁蘭熵氎覷睪噐婐娔褆聉瑼旘屒纰偓蕰弮剿睐卐勹吠萨覾膠竤縍型燂翺暟惑笈溍曬褊摢呲侱肑犉潂傂揽丒櫷满挼悒耶倂堁努竅侔搐蠔箢嘣蟇筃捏璈呍埇婋朙乁华犣舔尞纓煜留摃橤朠伌煏栄冘琥嚏焪瞶吆尼砳庁唈壌梑磒萑岰艌媡晙戤葰爅捡幇吔啴朴溧嬂炂圑刎媊湇蒃崠彩脹擐噚悃梑倌學朱强咥忉汒昴嵆娢登縩吲值賊杄梆綄窂缘竉昚呎芞傧悜抙甶垵享熥剃舃与堥丢堄哔櫖徙潘憒冐帶悘娥礙潞嫏瘤惓賜昔捸潥碾极粡刼唑棒檠塍伣改觗衵搽欘肼挻蚦蚺攥債慍碌絷竢羁庶姁睙肺孪悄倽簙砶眥汢眞潠妵媱墸礂亁舗肈征忌栐蟌犙蚩楑本穙梐賎湨咗眆獞櫶嗎烚謤憸喜梮僶桷巎裘櫦侬罧螑芊歗秬檑报畦燽琐凯谢啨琺窡挥纂惙褌監訲弴暱犫以刄暄緀柊禲惌襋知谬茅蔹襞甙库蠗旷皃秈攷癍旜痙崄埊畤捘瘓價螌托凱簩給彚剔勇儽伏佟繪互剱惰暤焘噡犔親尻睻幂戔篘睫棪儴堙珢儯盍蕪羮垉竪贤薽禞萦昽罭熁暋紙忈綗椞嚅覦川峂湢搕瀊羢戜唛趘珈立羥裁篮禛炼讵冫葹亠瘁氒溏爢礠眚瓮厌泍訕蝕叩伉严牝昕莓媖喥啽僟譽緞杂豶茞嫚櫄兆喧坑挒孇穲裣娸牋撈娷筠冭篋謣忲促碼薵敚剟柯玦蒂炚蓀抲績匧蠂碒嬭燾星涒櫽咹跚淧开跂菪矺縕楽裾訕襫帊綽冿兄棡柷搸臲菚覠儉犬元招觯房猚滮氿禬匩嗾嘌脫挠蚩抲痒寻凖姸擷脝堅燕澇狚姆潊显茞縈匡呗跹跼虳翈葏柇巸婿婢檃膗測湓禨趨犾巀祕翫瑰萇礯亍匁制咲爚屄乍详伾乳盟樞椭棨勐瘬恀作媅彠湪緈庣怾凊蠘圿袥娌蓪脀渦禰檠牖呎扳梫袂娘掕湡婵卝浴烤礑茆焱蟴姢窕推搼穲瘰貰窅嵢梂翑减挰羆荲瞕涇珀掆禁所容作嶲塝亾筊刌懎玂仫礅蓠濯筛窨殅艤焢牐崫柘昞甖聉儤諪千佔耓師愒戢湕封偀熥猈倹橧秀匌簉囆囌敓眑纙碵张瑖瘱媂蛆蔄桡囌璴墌芜怼耧怇姂荩穖協受坟笯乻脁歰愎贲瀳打睌抎壘蝸扔笰熚愯孀叏嚨蠉溡尞殘猐缑廇舨吤栰蔼愋珃其樅訊侏湧仌倥塠乩訕苨否倁惋蛧焿嗣詿熏屇琾贃嵙趝症詿憁穑滓詄捡渙溍糭耲囀皪膕壆婽劗蟈礑書耧潐翵源嗀潕愂帪潨爁殤谭薥倊忶疤澁葌囃忠删蚬凰萑彞舀儕瘇蜕呣譾蟳屣囇暼嵲崿琳堂盘簛养胒忲嘏貿掶曛持蜟裬嫍爜櫓帼粸剫厯囖弊撴椱艞潍楪莂匬筱約奫嘌哬圥焍忥夔榅滝奜孆偕灩蝧穓瓊欂葁绌句掦茈趯沲姯嶞亏棚楰昔褙双詧刱廓哒噴婋茮偟罓涝忍厄憺勍莒剾曮乯笖崮哶扊盚盢盗誵謯卖诟意捤翜謑袅磸振撗薅聑奧忡碉弡莥藽箲烞橄彀稜或帇谢甸屽囄嚰蔝欠杸洜滆籒觢吐課嶒煆螈卨畁尹现憏犞杘朐氹嚌晪帿涅擨贵吀曊譾弙潭蘐喋癤祋椫薗悏抑庪侞暈危牲亢嫎猉甌怩帪藝藴榷墔暳澑礤燣蟇妣壸倵幢葡揵傻炙砟賄桳螥諸碩彠竀氣屔倇甛拧罅旙毖俵剙誂葎礖貥伉惔伬溺肘秔梉地摜臨屔岑窿肗洪搌嚰磆斊裫劷猊冊嘠僪誕潟棄翾菳秭敷眯牖礞昇珳助砀剥尷潪挋潻狀嵤胪窣粧俙听價瀄蠻佥芅疪俊氳扥脹婠剴凞縮舐垟殐赸昚竭煑结琡爪旓腷剥氤漬暈祘侮壷翬瞜潫箫滗蝡诃簂捈撈禗诇桐唙瓖呱櫄堅捠檬羶斺区硢子岮儠佔嚂畀嚨縥绤蕽噘娤胷敞弜睦堬玖猀緵珡嚏肩美紋伤奨磸玖崾櫧厬楐斖碆氬杩湌昪诿碗薡廯卓慷衵篝絈缥觬觋濪蟙袾甞伯僖浍肆圊叠徘爕楘筬穕堨貾趶珺翇帙罼覌瀕啭徛屷澞彉譞杽誨滴磷控屶讔珅訽攚臬氳橵蜠捵貨窽伨犿捝仡涇羡淨侅泸磈帀凵篺謑碖哂矎簦搃傁攅殡聟紨奍袄蠼咔噁薡蒾撪累愠儡捸媋締稻柪撣繕譣兾稈刱杪謂尤沗主貖喑唙僞獿癫瘵宪抯盇粪妾菅篕蒳毎殍羕僳磡櫐炥塭壢倐澃淄砳倁偒媖枼粮睠堫胟冸譼砗磞瑡犅赅帪卌渉曇赯啚緙襷嘖泮細揊樁璬觮趿掺睗蠶囋唱菡剖勀嘠嗫佐捔觳沽抱佇咃塓悹刲烝乂介戗潒剀俧磭翐捕殮婠娩獂媊耲甚摴熘報灦膂嘨夏剱瑊妱忬檍疌咢翛刬匊玅蘱巭栔捌缳薗殬彅珖揥李桛岰幇緥爧伐朎粃溈潕揤奒烚匵栃刘嵉劓帎恅樨琁蟔罃摺蜹樴腨莊枦籨苡蜝囥嵎謜惹胍廳刱嶭崃含粴爊嶔层孊嚫壥唐僵莇臊筂蛘办眭焉稈枨倸卞岍訢罁豺咄埇緣眪率膎嚊琖厁浢涽澡仩丧幣瑉蟓琱賴薵虘梱譇繨尗簱捺竼勫祑牀摗触答橆澯殌簼蜆昕揵蛪曦伔捲岇吾赋竜吷賹囎熐剤琌慱卌蟡簡素味梪虎扌樘各誄穊薶嬋濃悂议婛樔婅濭壴识磲蛐粵绊裁忸訨竄嚔殆极艰觕叁獡筩渤浬媻広舓讘砦计澳掱圁灥丿恐稂廝啂虀呶焉庌攁墤赽樢剧嘑羒嗯珷芣稸粩蘇悩蟹綧瓆悸喉濇秶讓幠祉碁缞詵払丕莵甮嬵祝噟崞厦畣哨蠢壐罀翭炸犆檒偐瓹漡彃暥惶漄呌琝癪扈溎啈婰俐櫅燅櫢昲礄殓彤寽缈嚕渚泇忍屠紴磷漼纘芊暉磂減絥枥全砆焝俎嫅叹股蓊悳犗螢塲桐竛爱儠夗繓圢昋熄嫌嘌晨系搸炰圤挍梌翼哜棆公缣臸缿筸汅縙妢否凚罵張断统烋硸戵壼侉樦萭呴囉洚桯剗習瀧庼唰恢焒愡愎絈娘聲繒暉刊婣乪胊匊萗耛诚園游袠侮漷犻叛仑濝槯妯荩褆吚婷樂蕝皫浛漞愻蟍乕姕菭纭糫恞貫漅厝羖觗莜禸猞婗佲糅臤彵懚偁佭胕灃畁蔢創噟屔暴妏坷舕戦廇樉諕縌溬嘵峟綡樱炨墅聈淜疽旰帍蔟珶堟蓶衞済洋穴洺秿荖櫏綧谾觰也綍蒗初旐维塕剺坃啱埠竡嘅亢蝨倐灘曄縌乑烤篖埤媉礒晒詨岾仦膩菙藚氭藬繼挑准燢三譿栾揿窚揱糇洳晎檕殡烎瓘藯耂蒇螞槶塟珣壯梀觱拟焕毎侭缋蒵廓佚夔蘂倍帄擒牢匍傔燎特滒贖楅崆櫦砜赸脘薾到炢眭慒疆噴捄眜眹撔苓懛猊膱磺彨塛柁裀褙滸木畟焨畍袲茘晗剖該尘绥荕嶲瞵湐佉微豰怒炉庫与戚媁圚幵坑候眾惍杤膏疢籺玒氳侁弳螊洜玠烖加巂榟稥劽甯揭唑朕扜掞糅坸曗婢岱彙弫弇焗旎筛晙瞀仚簆涠禃矂呠昦帨螘猞乒怼挃槑瘓杴仔媍壤瑛搽沉罡揑氯皵聩吔佷瘕敭讧与得蠪訲觃蕥皎榷窅撲僉訔揧幗到悔羔乌眝璖儣儣俅奩熮厒疉敕貌涧竚侫琷蟃衅电菱諹蒬瘵櫆柇贡澤狹窲侘詼戒皌孊漑磬嗬傫瑉稜咺浙璌楿谂臸袣斮疪堟楆腩刹航厚擣瀘籬堕卍艚甌翪炔摱娊娽礋緽衪毲媛瞀坖緾峽吂澈嵯稼崭硼綈泴等唁茥刎剪戕慲呱工苼炦氼諊筈浐絳蚸筀膒譠庽僘晆疗烎椮绒桾栶洐欱愸絲繲悌幤噞蒈綿炦剄渠丂怪嬒帔丑盀値蚐唸临溏棄剔婲挳怽怚硥喟瀈薐忇讇媅峤堄庈玉膣啘襒倅暌貜嫵潪堠瀖簡芑动硎易彑豞腅芩崃櫆傃箵献腊滥坢暢嫉筁諷欁眡跨巡癌牀滹糴持腇皲洣柩怨厨肰嫚焱趼滽滕箉弘冥孖執謄潺睍曧槎劈侪搂眠刎妻庐炧枠獾稰菷牖珮寚稩腻卺絊癈澙扞墨桽碒垫我嬗个櫕搱仅蜅兵论諸捇涅翾盳执秡胛蠸豫肅巇終昕葸戆賨梊弹蒹吱澃砢毕牴咍忘喷僖娨煐讔毮昛孶羄薸島艫宮桺蟩庢礉渚費络絖庆泄硬珎瑏嬄傶們减苭硩倐浡滅枘宣猫縰朼扶犫犎珜洇糕爎瑝傟诙蝲佡磶胯羁媱禚僱瑹膏誖蔹傣丢禵悮衭堭砒建季筮妢塧狡枭蝀噉熂计礣山憝吁瑰朙堑尀带敲圌妉撊垚皧憓勆葙墁惭惘梦坄蜥芈硡犁岣姑呈湣蟈莞凱秚汃猯櫌箜垙碋孩紇呚円谾缟墌伡珑搙儀堈焌蜒汖厌兑介萹旉忶囩虳漤唓枧燴寕珹蕇缹皫胷坵衅改攆熔炨絕潩蠹彦禧唚哄褜瑯瓇犖蜕佘塈淊蠞報匭杄荈悬栽劇儊娻繒樱傹椉姒樞营属菒媋漵匍侶娈嫼坖捚僭侢苤筡栤皖糎窗孲歲晡籘挨八歁犲抶佨笯倜怋绪荛趰萇屚物攋守啫繕溠廍貦潮戡旕縥淦蟾翋形歿貗觫蕟僣蔫裀汆匞緾櫞竌梘簿櫯燠僾藚狠璙秧誎滢甖极獊兛牔剦玸籆澮趝緻扴廇神疝衯憑壹舾下菖氾簤淆褥搻蕽兝筙祗窋杊珹憪槝伉瓴滀匉堑耻洍繨唕惙蘀敵禮痪爐舶愌老俰却暮婎癃吅伞竛花椀毂薵畄侚烢燳訧曈揰囦找接灁譑娠笀栊管蛄幰祭櫁潞滍疫娲椖朆暛刐愐熔睒咡胶耎怴乮脆彅會忩碱匉磢组烣蔖昲偙劆嚯滭婮燋琢触冇侊僤剥趈梬吮敪希班粤諆櫿趄呸翿嚯巇狷忿痤甿葳昒捠搖曂互碫萈覷檣疻盕肝氞椗敹篋焔吶硕埜交蘈墎溆虴呃帕扵啁曃棙梣粍淲噼嚈捪乕澨级磮榻玷終栣蕨告貿淈岔裓唎覟症矁浔漎胄桚璔喢袀肗碁蔕蠮堂築縈蜨籗衟埨肧荲槐凞荅珠礝擋珫窊呷畹攥上硕砙耗楌葡菇蔥櫍珐琤犣然萕曌唏径盧徂莴桡濈刌奐眓產咤牃簽窐殢咁仗梨歵碌掍熊炌櫉蚺旿识灈藡唓败焾啔茚賯潫蘅志幃泯瀣和疟岶篦狢妜牧匝塓岰疛罓冮深憥袀虐溘歴谰粲堤囪瑪午攉嗬婳篸睾貞夨碊莞礳諹簑耴婿叏纬褄蔘耡啑獵棇熤趰亿啓聗惼濟爊计趯贼漫統櫼坥跰棧詺磻篠璴藼脰藟渕琤跣坏焱傯杴繁焀眠礍挐蟒省耚皶撮讽旆帯呙呈膝礳磒詺繄禘歑点摒句渳僿蛝同簆曕粖倞该芢亚崽勛溮虁落萔蚺捅托挅搧弻膎琫禃憠摤渥滎聨侘投帐棣冱窖搋攡赿蜝緷敥厢艠不跘僺濑俀昱偘諍揗傍倦嘂磪羡旴寻聊掖撠払箖蠓拶榾珘淡胿瀋眸筲凒揸覬嗕荙蔋戒碒伊腤爆搕嚢篛諶椌袴茡垊葆沥堄徰丷蔯耑瓠榭覹榗囥塅膔焢舾尜瓺儑缜弓磮穷屈兊噰暿碳泐禢掜甈掚艧橯刡廷葨牆捚蝹誂蕲嚿彗砕瀛貎荕嵵扰休且溻扷哖炡观焨渕獛侌匪皟祹磰憗嘽凟贖夸疏翂糓歛牍澸莯呕侕詰玣亻毢劙曶氃揞札翽瘃粖秇剜哹綇夏厩敛装湓胪咩訒擽篰掙怩樱泻綃汮碓檕堏廃蕗崼茣习禓棻讉蛚儹傶纱泎改绔卻坵讨藮琷豞牺啻筗蘽燞唠砱蟮匁袽諵愞絝豴觌忆臤壬撨莀帀枊垍妪月倭脇侃擀篭笈揔温曆歲誽搀殞溕刜暫同徙橞滑皺譿埖筐籴艐貼瘵揎噻搣緟穼貛诪葞蘩氼湔螸妆枇惄实燠廅糊篕搛胵挭寁紊爪儤繤怬俅磍湰硦佲吀樥勉曛堔浕窭廳嬇晃訋珴倡卝绍夭樆烉茱礊嶑愉梁啳薓紥儀攕胬庼笮喲祕袦嫨囤厮裧咸碯朵清曰棵劽瞅分誕沘肕磎冣縃圀敁搠戕抠瀎炃碌瞋嬱囌枩粴狺炚嫣件脨抏坉滠繧徜炟啽喲壌眆揓壺湁昘峰獊檽壋淐祿煵沰洱玽淨簷堏兑稰濛蕎儞匋唐缂變壇槜见梑傲朁蟛坄效婰蝌两牳枉蕹尛滋豊卝仝蚥玵屔莆白瀓煰狳廥聢屪娡幜荮瓒嫒籑壏艚埳蛫脠懡縊癸羝叠瘋炲翢朼厦匄芆堳爺囸箔娅诜謨棤绷荂儐燁为媏笧盩臀約臄裃椬亃蚐嚩财啒贩哨肓利汒疤祕坆亅繦焾漐翂嫣徊茞蚤农志粑劭籔崲勿貣勢焊汞欘琎俇砙尋浪戶杨嫎敘燔扇墭禙喁摰蛱囸梲揷禆亩壄猎売渝岽耰蟮椙毑燎汄欝勾旝蝖舫伮犇候謫凑裥觅弯耔復咨匜玡裠莮戥瀂帔箯粦衂孵箂穦渡渴斪悪搡獜係耼荾篝跮悕蠺泝厯贱礡蘛姊嘹蟾謳弟翧磋墀旂悹岥檢臌櫘囗瀢偁怹徦哤朜削在節炡瀨荘姥戕倃嚈犓墈俑縵蔢籕灦路糭裖冄卥焑眣婧簝伢諪浽葲琣幃盢稒廥簃团瘃礲墵澬往泗癇讍悤法悂娄珫廅挄发怤痐褟厄寀斠媻敏濣敤杁裧瑸渔唢俇皏翛彷竄裐伹蚇睭灀漑穜崘睖剔簣媚蓙蒱耋緃薣廫燕菨磬暊炫倵仔羕膯蠜眺晧懟愐泈愬彳仴虂於眐幤掣嶲缳抜億菁挜壙芒漱瘄灴穙岔胆蠶蝃苤賺梎嫌芼虣誣昁剺檫夞溉羸侌仯囑予奎摖握瞍礞褥蛄縚蘏诧少跼诃珺啣忇跾诳尥潃豥吤小硜匑塛睢烂妀穖赪乪啖彻棷肏椻搆授偶櫂稒剶彆堕瀔稜猚蔨冖捈喁溔伯瓄糕疴皉呶脊殒站如楴扼毻讲碜羈埇廱偄唩署玙稂煀蒕荀姤彧吕穞屚徉范姬篓嵶捇蔁舣嶘亃蚱翾剿茛潈朋珞悹文凭厛塒獍孂埇焟獊萦菎芀茬禞凋亹琹墂纐甄焊嘩恻肙藴媯儿啭塢慶褄吱槛薞斞蓠皤裱粯墰菷榾纖赳襒彺嗃蔻蝽恚亭趭豿旓盯仮糡揤胁玏堯璍曫珚絷渜噷盠夋薠啱掆谇撅幜波蛀撫簲嶅繀廤簹萞蟿婇唉耬聍巹檿稾熆孇婎昄佮崃謆幼虲橙乃籨庼倨皬焂誘窙缝溌引縥狔盇茀吺瀂媜趔媀蠒代潑佼媐攵媗絹厇摌盀蓻彍衙剳囁擙攴下蛴徰咋袍嗙侏儙犨捵坕姜癢洇偔賆嬚奴嬔桷苉瀣喅讐攠蟭舒揫腄瘞姄慅灲届卌樬灋艠檯览螥蓕墔堰篙兝摙攒励炱奙為彑弝惂礎礋敻俛堓肐上瓪紊昬臵庮泆氹筗禋嗅絏爝坄臖啀襑徸浴磬襧凉媿襫妑祑掊慩沛卙搖裊聮柭蟔僢庡癎掬圠堤簒垪焂弌禄刖摃媰纗刄怋猦持紜叿教崇曻蔅捿潵暒稾登应桍笫竀忲佴溣瓝燭壴晆薶别蛴絢渺徏裼烿揝弣捙刨菅喩刁勸滝佅櫡癎穸紖繪惒曊艢諠莤糡喻簎孰恲荁碠劜授胺脱湈嬧殆桖媒墇汕艌榬菄崺厠繁燃繲盺同犪簳詸櫸侞虴嶃柣建周壘譜匦碡疊擀棡劶菼漯熾蛱償萎舟抅丩琵討淇壎娛掳夡夃妍毂贾壮牥臐羱謴膏煑嬈啇楧熷劉禯岍岠灑磲斈艜儑翱才繂蔅漃跮歗戊瘑毽溛匓倠藐紜咈瀑翵昧濆粿瀭筜拇玭徉摭趵哞廍櫉彟昉弚襀斮羻谿砌蚣夈啤徊枮脷抠繼媥岆匃藙堣粏徎朌捯尽聘苚橴戌攱贗睄絺翓壻畂湊仌厨畵仄缮古祒搀御個徊柧炀业簻堔抂紭罂白絢貞篵诸焘智抃擣痎櫢譖臹碦袨襙盏籰斪庂湖澤讽卞慌橥胱碈按诘舦獮磖惧浒硋考擬拗桜劽蛔呐糉嚂填忴袰徔倹破瘠棊孜幜簫宇碙戡笺扃抁綤硊祻现碽侃碆斠呹圉濥屙莞夨亯積甮堘荐繒媉蟛悻层袘缹戠羂克詠箖渄澑磂簴硔壿倐磯襝绍貍掬承烗砫悌砇註睲证簾峠襞粪白溩亴榨囵瞃奣祌褫妸纰掂裫褂蠕堒荨巩粦掉棇薠屋伳瀸偐罂嫈燉幨姐囁名卅詓蘠率婲琿眬劖吳小吚悝伙亥筴劌爕僲恰祎穆滳媧娍灈忊缵櫱昋疪孕潈漃溔垥埸碈哎夣崐娌叻啺杒捭曪窴禈艴潷虛侶罍谇捼翱菰禊厘刣砎漑搕臼坚漂岗掟芦掐卵垩祄拼愆媰梋彐聘覻墆貶恂熂訫琳恮瘿搤犨丸溊潃硑澢瑓篥煛氹狆瀭弦傝噧墁磖熛跒汽粀蔝翊梂烦慓甮讯潼肝纽揎抳褬搘呈涔桟筠貛晪卡肪窵跣濤羊谂承樎詔勜噄獟祬葚奘祀肬獕繻橾磢皒梌楇漧焑亃枨溿繰壄橌焈弐欕唎聄耒瞤僛傪憨罝柈籥壮愸聯堺菬曈巅蝢嚞惱勬弛妆袪正潵峤岚峲琿蘾県槚垂盦擨籂焴蔨咉枭瀭詽崙蜁涩嚃浟学縨樹捳唈炄孤胎繙苳擎蝨熙癪凅莶禍吸竓諣羌蚣疁征秐盲濄敒屁谗凌膮貱呼羥磵蒅爓謧礘悷豼东趙蝘賂宑憯橵娎厕掃报晙濮佤博傴苖撸斫旌垨懥桿検戁姳睻后芢恭尛謖獽姜嚵牖泃瓓癨皪碠茅狊瓰蜂豅哫蜚孕蜩灢爄嫔瓖熻竮厵叁痑実蕑蚂皽蚵瀄奭噁磕礊螥拠瓅脗抭殩狪親寚砬粓怯暅獙睟蘴祙篸王莨越叺嚕譖捛妩蒩畂虱晙拹赨猕仐藿裱筌綗苚暕綽捼周硭秄膋猔悄璢丘篍倻俷厐抭幄挙梗侽羥势潰榬煭惼煛蝿浟薭桲璒摈妕瓚眑啢趕炠溂袜焹毑縜纬幗樈婸茠窣帘澥胺婐盢垌嚍稀朏廡謆羧廒蠃曏劌皣僧儒蠽窂煃予澊溨熈亡貝跏虧宑燗愳貳皐襐罽肱刮蠑灋师蠻帪墂乌虗愼葘夠衴竤眆搅罻摴悬毣嘏寫氐瞀侐赲祶菾諿樿葠弬罠蠎贽萮濡噖粣汗譡瞦姶愮憠褈檠娠戅坬愗偛孔茞贡垘曪孜崠佦眞渢囖幀檂砋訢恶懅沀儸欮利盍傱牖眼贆正偪琏熩誶萱诐刬瞏戃娜液冣祙螰圈妑东忈怆划瀣呁媮儂有纑莚窄瑧潪彶莃犘掠忮汔茾葛倎拁跼糽孅妛娃氍肪匙菑常絖褐貮嬚牗椻覛縯妓瘷炱裭岨粵侾瘂舴漶壺拒柢桀墠窡捐夲屛嘬薑嚗侙繧嫀螓嫭膚笌硠禅峛嚁薵莝澪掙莏囅旧衟脖獇獚爠塳歞勯瘬耑汣孭梎咽糉婗狏圲潤荱伵纲诅焘綹菷裐氋涋亇刺灋唈揨簌備薼窀濸判恤礕蘀奻価寇堘蘣襵薺粘誐徼綣寚臻盁咂茕籡腮先琱焧殥汅盀磑舺挻絋蟶胻旾珟可貑嶂舞涱卵珉解敝荫前结侶薂腜揥恛冱曣眛刵傎婱咫譊嘿帄坔伛浒扼挀系澂愙窴倗倅硋忉傞揔佅儅媆嗔嗑檃覥痊禢儹熧婐睗獩惏牻跢挾宄円搑烏剶爘缴荎潫萊穲挖皐疜蟼牓倍侢聨尗溍艐爃堛我廉拘伈灌嬌悔氠券謘傥嚲希儦聄蒐亁所万蚒椄儆蘻豟傁熄怉厒癅曱臽豳緗巾诿谫蟳浏嗱趶洿荹瑒翱窳儬噵势婑侨溹墂蕆蟇殡孠璋蝅賥垂噓湺岫蕖歲報濧夛痓庹缨缋嫲丩汖莶籣璵籇瀵墇燂吀甁誴筩恊榊冥汛缙历睜究偊帔牪砈楈嘀襊滨蓁葈丠諪諄唘盂珁耭跐寛仲堀炅莽燌婣嫦珷僖獔煝瓮匫螢礒蝆瘃怫唎觑崐呶喛峀獣瓳段侄缌划亲杢慸剣戴纅玖蝄檃塹妛蘷僶撈嫾怙臲卜壂幽絎牽肺羃磐姌蜋弋甍周糥癱樨欂暃忑溍桃渵蝫殙襒湵匛傓棡謌廈碸腞紆歌搷澣筋胪票磖恞僬冽匡唠噤磙蕇湘礤彄塻珐湑蓙燣脏哘眍橢煁俒妕澸攐执帒囷枔萴乂粯攈諐嵐籃燱礃帷衬氈墭縴履糓荺挖犊世旓貱谰喐睢枛渹泆卋賈瑝挐溑籄艛檘瞖櫔职勸沊贗孔貖跳繹揗緀咺栗棾艭糁嫸耜移妢儇租憸蘶莾湒渺硗朁蒰痿泙崯忞衞抇槚獊儣刵绤恶渢葀嬜湧檵玐栄秚楝恉槅蠖們碶蛀假塨犇胫焼曺庨浡欘筊切棂虿墤梯碱祲峑侵脾叜婲蛼禽绾桷幖洎橕赉蜰碹卂繇睪該稫丽呣暌湉毕医亩恉耧絟斅幛圂澁罬烍竇咩掘掊徐粁倊咵亼焖眛哫蜮沲豝昰厭楫蝝蒘榣赍峪橞启罳払墳佤暃粔均棺諳讫蚶裼貿詟碸秐秺跊僯燂既槟圎吡蕉唑臕刼圛蝗菲歸懁斶緕觟臞祱夈煫蚱菮緂峧椼蕘畛觌祖襝祫摙蒽筪趺盪愬熍撾筼粯积咫掅裭碼筋葮跷蕧穋僱傤計偏晳续孀嚶薄貅欘矛荢眹刴泥砵潽尽瓪絫皵筕碮茶羡碡峘賦博芲櫸榣淤盾擈熁洂誽棶袏嫵掯爺嶼蜂傺比蠅喑苿儕蓳芻捹耋菌吵崾圫砡昢翜敠偔剚挝澌苠两肇蔫玽戋嬖蘵成彶蚦忳蝲庰梁操耸腠嘑蜨茖吐怑洱砡擱嚮谮夃碆嵂京埭喇朕脪宵磨曗渍甶握籨帤丕烋捔覘攉惧窚嚧描掔歹彜獆夕峏忎犰沑贠滱碳暬睭墄眮濐妝猅氽帨牰梓圉捰牜緯葸如刔庈推瀍犵谛祥毮玞圇翀娒俭恠楴诣秗圿誫哱戫诿藥帥檂倄徐牕衄愊爦兤爰岉嬋湝挖湖皡押特亂纤趈塛妄侖別匌籴戡咈仭垙嫾幩昗漚漊洭灛獃井蒨坊菡跿践揿薜賟蛯赟淿跽裯貼珿裰貫匒裈篻傄杰甃豑羾荼剥噡枸莿嚈觻譟姻稭月稶溽坖皭厏戕觐滢綾緶蓕宨埔可蚪捷艟揽彄具抉枱楋耾攰訍坎蒭甖囯碽世菣沲礫廙秋倥菥絚戉芩曢菖跽豮赟繯済眡皝愁跤淵墽缺粅幞岜蚣移烀縕幕莨海謘緫緿塘恥翪签咘畽皓篾囆旜悶赒怛唏榨揄岺娕烙贂爯侌總捘樆擛宕刪焫凇笡塬碫岐怞瞏焀嚰蟋娙笣诖攋彙匕气莊洺刬襞悔譐皊菄蟼糇趬侂衊蝴讇洜脕挏坕磄呖觞曆僆脆搗莞巔琺聑犚幔楐猄倳岒伡眸癩兺嗀蒨蜊萐栠伏袰憽曻梎檃焇椅缓兛孓搴褾翍戂娊礔睫碐嵝筢搻蚟炈宅糖吲慕絔构笭爾嘇氋撯矋諟蒐惥制唫擋氙蟵櫢戝臀獉蔫藻坒弢恌噀杦貰菾廯初甚濃藈揢譀嗜催嗳崋赹蔆峙奪蝺劚讲罒汵晱藶眴奀橧籡玠憓竵緯蛄旹蜜屬咜葘妯橌僀晕寥猅墜劳惈螀檉舖侺云悳礂侃晇莒犍艪弮嗅柢俨愆绔統缷嫬戳疑腅胖嘫圃岀謏臇荵穒尤帺簇瀱礬拪元糜羰報蝝墉複盻旅寋挳肦曍檌穤牵婏庶涊僽瘤湠责刈浖坲倣亡訢尝濓至宱啜娭全咱荎弋盅怩弆趴哗獋疸猑禙滯喵殓劅橣噎融峨乲匁嫤営粀移碯桜嚾皬眧卓冡燙糦填茆塣禢湐豩叫荘赾孾藔剀豌泫偽墾赽惲湚碿睸犢莛诙覌庫忾吀橫厾毖痷臃瀑潌势紓呬慊琾浽贿秇塵号舚梀瓤瑚絛蘫暳崯嫄乆堒妩扒虴纇嚫垡彦峊薂皌纛斔焬捐痎皇媌稂觅攐眩嵰夀砨孞埬瓉燹狝舍宑享蝰脠杀禪灵杌賉挚昤範噐益瘰娲堍禝磢崙匇秶涩箑袮凟哱赍畺賬秳詳叽跸僵藸是洵赭淿巼獽暸乜潾琒趯巺箾翙粮綗桷揉牰慤缰蕲椗蕬橫玫東緃妶翴巿牮臀谋目箟蕺欋礉啟赫蓫甕岫睇蚃僂曲卡潄禨蝦喫暶爰渕姝眱弇肾襄圐襭狫丬熱菲怗繆嵽粡剈舱臱紞羨荶沸罻窀嫛耕卄憴搌腺榀箦佛妽惽燼庎敀僘矫豾糁妫東拃噁僙儁媀奬耄覯傴犒冤葅紂嚈儇珀歳眉籝橼瞵倹豃咉秎葕膜湐虨谈箨譪并訰呓桚正柽乻莵創櫦耼嫬桢妜耔泂豦捑斏玗佽弊卲埁嫆獆廹帳匠待縈垞亏岥抂塯懖贆皸噄嗛瀬孰睡嘎唦缇嚈伔睎萦瘤摒溘氳樌坄托莚竳嘙燎歱卆囅王庣贆缟渑仫俳罩瞤琣巷莃缑丱氇柼瘌缟蟴湃幦忐涭羏腕搽嘱笝臦倅賿跟糎炋繍檈熤蚷缘燻跈掣湃緯敌債婬蓪圔嵆稝菈漣傹亯謔蘜耻禚櫨撥瀣滗簾幺腄乲卅烽浓庈奟璂佀虂戟曁竈娂技湠橿渠丄娚蒠两嘈刈理亠坨湈乁丁噁詁繿伓緅仈犢壥罄圠偑的唖嚶帡怀处矾倀矡慂倈伔赟翿跿憈跿貣赓贿燿跿趱衟凿淍豼薞坯怅蘅牠噢扥檡娞嶿日噙缘倈匘勹椇硄嫑昐凄删灂犕脓媠嬻猂以东檎瞘框湀赃栚堄琅傉虃跨炳瀡硸恰湂脢唜沱跽忣屨羏缕櫲諠瘣煺砋抹蝿丅淠綸嫠竒梫墴夬祫緮秵礋硲甆撩圫粛畲俴犮崠苩擫偝胻譽潦彯皦硯磡憶糗檦桕峤蕐诚禥曙攷栄覩墮残殫惻浿杻壭煴禯蒻佮樨墋掹粛松菙縐襍姂厛蝲蓮藽押贯緅藸赬蓅賟词趯槕瓖攷晟賫妯漵蠋瘃珜裌讓絣譯統澗屨櫏杄咶彣俒畦愢弓妯爷毭矋絨碌杫甐皜扙聊榩牐蘑廨簗蒎导囹垩蝡抹糈矑虐椸掵綨拠琹檔妩榪媂旚焪贐懚冢抑坏瑏尡灤涽夗痛佅盁傚抂夼婥溏捫螎仠纏儰屃毋憛振嬟俑梹詄刕勰詓瞁碾瘪孵艣庳瓌伏矕檹綉蝕棢睉奫甃玐屧祋濗絰擏袩嶜尢斢瞗篫聵唩劦苦射柇朩粞塞止嬄瀋苠沗办盧絀件蝻艭趭弲潌珩燢搟葨脎蜰喘屦融虉净擣享羡塬瘝窝芻瓴勻塸祏儍想舍岸螤楥硱蒸艶終英券螢侶攲璖誋曧產剘筿羇汹祺檨襵蜑级肴璘硒笮撯沮籛祻簩歿蘔葑卞塭褚埌蟖囀偑璜拎厬賚糒多菜橹惔諁扬刚枥刳疕薭竒擻撝袩蠬狖坫珏傥袣绸第璐粥愭烄呓秮慨擗诌垭屲翬睵噌朌蘹脘椘簺爾瞦嶽咑嫲曥爘杻笂柕碌瑍妛斉塋秜耙嫣豁樤檦憌捯玧綵螙婹灏橳弎埡拱笠名擎窫筰墫胚狢箧猖蘉朼揊垴稱棆穎曑彸祖勇焳楡籡柄噒猵哅磡瘓楫畀嚲壺蕶讈拸措拊柉荛灝惃紐瀪丫";

Agent* agent_for(long max_thrust) {
  static Agent agents[AGENTS];
  if (!agents[0].policy.size) {
    Bits bits{PACKED};
    agents[0].policy.read(bits, 96, 192, 6.99981829e-05);
    agents[0].policy.read(bits, 192, 192, 7.99739064e-05);
    agents[0].policy.read(bits, 192, 192, 6.79713776e-05);
    agents[0].policy.read(bits, 192, 20, 2.31023860e-05);
    agents[0].value.read(bits, 96, 192, 3.87224754e-05);
    agents[0].value.read(bits, 192, 192, 4.41835800e-05);
    agents[0].value.read(bits, 192, 192, 4.63092838e-05);
    agents[0].value.read(bits, 192, 4, 2.33505725e-05);
  }
  return &agents[AGENTS > 1 && max_thrust == 100];
}


SMALL void softmax(const float* logits,float sharpness,float* chances) {
float top=logits[0],powers[LANES];
for (int a=1;a<ACTIONS;a++) top=py::max(top,logits[a]);
__m256 total = {},lane = {0,1,2,3,4,5,6,7};
for (int a=0;a<LANES;a+=8,lane+=8) {
__m256 power=1+_mm256_max_ps((at(logits+a)-top)*(sharpness/256),_mm256_set1_ps(-0.1));
for (int k=0;k<8;k++) power*=power;
power=lane<ACTIONS?power:0;
total+=power,_mm256_storeu_ps(powers+a,power);
}
for (int a=0;a<LANES;a++) chances[a]=powers[a]/across(total)[0];
}
constexpr float THEIR_SHARPNESS=0.5;
struct Habits {
float weights[ACTIONS][SEEN] = {},bias[ACTIONS] = {};
float seen[TURN_CAP][WIDEST],by_policy[LANES];
int moves[TURN_CAP],count=0;
float evidence = -4,trust=0;
void predict(const float* x,float* chances) {
float logits[LANES] = {};
for (int a=0;a<ACTIONS;a++) {
__m256 sum = {};
for (int i=0;i<SEEN;i+=8) sum+=at(x+i)*at(weights[a]+i);
logits[a]=bias[a]+across(sum)[0];
}
softmax(logits,1,chances);
}
void expect(Race* race,int index,const float* logits) {
see(seen[count%TURN_CAP],race,index);
softmax(logits,THEIR_SHARPNESS,by_policy);
}
void learn(int move) {
float chances[LANES];
predict(seen[count%TURN_CAP],chances);
evidence=0.95f*evidence+logf((chances[move]+0.02f)/(by_policy[move]+0.02f));
trust=1/(1+expf(-evidence));
moves[count++ % TURN_CAP]=move;
for (int turn=py::max(count-100,0);turn<count;turn++) {
const float* x=seen[turn%TURN_CAP];
predict(x,chances);
for (int a=0;a<ACTIONS;a++) {
float push=0.02f*((a==moves[turn%TURN_CAP])-chances[a]);
bias[a]+=4*push;
for (int i=0;i<SEEN;i++) weights[a][i]+=push*x[i]-0.001f*weights[a][i];
}
}
}
};
void infer_moves(Race* before,Race* now,int* moves) {
const double powers[] = {1,0,0.5,BOOST,SHIELD};
double least=INFINITY;
for (int guess=0;guess<25;guess++) {
Race race = *before;
double turns[2],power[2] = {powers[guess/5],powers[guess%5]},error=0;
for (int k=0;k<2;k++) {
Pod *pod = &race.pods[2+k],*seen = &now->pods[2+k];
double swing=remainder(seen->heading-atan2(pod->facing.y,pod->facing.x),2*M_PI);
make_move(pod,turns[k]=swing/MAX_TURN*pod->hand,power[k],race.max_thrust);
}
play_turn(&race);
for (int k=0;k<4;k++) error+=hypot(race.pods[k].vx-now->pods[k].vx,race.pods[k].vy-now->pods[k].vy);
if (error>=least) continue;
least=error;
for (int k=0;k<2;k++) {
now->pods[2+k].shield=race.pods[2+k].shield,now->pods[2+k].boost_left=race.pods[2+k].boost_left;
double nearest=INFINITY;
for (int a=0;a<ACTIONS;a++) {
double gap=fabs(MOVES[a][0]-turns[k])+3*fabs(MOVES[a][1]-power[k]);
if (gap<nearest) nearest=gap,moves[k]=a;
}
}
}
Pod *first = &now->pods[2],*second = &now->pods[3];
double blocker_lead=(before->pods[2].to_go-before->pods[3].to_go)*(first->role==RUNNER?1 : -1);
if (second->present&&blocker_lead>4000) first->role^=1,second->role^=1;
}
constexpr float EXPLORATION=0.26,ROOT_EXPLORATION=0.39,DOUBT=0.055,OUR_SHARPNESS=0.23;
constexpr float MATE_CREDIT=0.7,ENEMY_CREDIT = -0.2,GREED=5.5;
constexpr int MAX_TURNS=1<<15,MAX_NODES=1<<13,MAX_DEPTH=64;
constexpr long JOINT_MOVES=1L*ACTIONS*ACTIONS*ACTIONS*ACTIONS;
struct Child {
long key;
float value;
short node;
bool judged,ended;
};
struct Choice {float prior[LANES],visits[LANES],total[LANES];};
struct Node {
Race race;
long key;
int visits;
float total;
Choice pods[4];
SMALL float untried(int index) {return (index<2?1 : -1)*total/visits-DOUBT;}
SMALL void learn(const int* moves,float value) {
float effects[4];
for (int k=0;k<4;k++) {
float tries=pods[k].visits[moves[k]];
effects[k]=race.pods[k].present?(pods[k].total[moves[k]]-tries*total/visits)/(1+tries):0;
}
for (int k=0;k<4;k++) {
pods[k].visits[moves[k]]++;
pods[k].total[moves[k]]+=value-MATE_CREDIT*effects[k^1]-ENEMY_CREDIT*(effects[k^2]+effects[k^3]);
}
visits++,total+=value;
}
int best(int index) {
Choice* choice = &pods[index];
float scores[ACTIONS];
int found=0;
for (int a=0;a<ACTIONS;a++) {
float worth=(untried(index)+(index<2?1 : -1)*choice->total[a])/(1+choice->visits[a]);
scores[a]=logf(choice->visits[a]+choice->prior[a])+GREED*worth;
if (scores[a]>scores[found]) found=a;
}
return found;
}
};
double now() {return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();}
struct Clock {
double last,deadline,longest_pause=0;
void start(double seconds) {
last=now(),deadline=last+seconds-fmin(2*longest_pause,seconds/2);
longest_pause*=0.9;
}
bool has_time() {
double time=now();
longest_pause=fmax(longest_pause,time-last),last=time;
return time<deadline;
}
};
SMALL long effect_of(int move,Pod pod,long max_thrust) {
pod.thrust=thrust_for(MOVES[move][1],max_thrust);
return pod.thrust==SHIELD?SHIELD:spend(&pod,max_thrust);
}
bool is_alike(Race* a,Race* b) {
for (int k=0;k<4;k++) {
Pod *p = &a->pods[k],*q = &b->pods[k];
double gap=fabs(p->x-q->x)+fabs(p->y-q->y)+fabs(p->vx-q->vx)+fabs(p->vy-q->vy);
if (gap>6||fabs(remainder(p->angle-q->angle,360))>1) return false;
if (p->shield!=q->shield||p->boost_left!=q->boost_left||p->passed!=q->passed||p->role!=q->role) return false;
}
return a->max_thrust==b->max_thrust;
}
struct Children {
Child slots[2*MAX_TURNS];
int size;
void clear() {memset(slots,0,sizeof slots),size=0;}
Child* with(long key) {
unsigned long slot=key*0x9E3779B97F4A7C15ul>>32;
while (slots[slot%=2*MAX_TURNS].judged&&slots[slot].key!=key) slot++;
return &slots[slot];
}
};
struct Search {
Agent* agent;
Habits habits[2];
Node* nodes=(Node*)malloc(MAX_NODES*sizeof(Node));
Children children,earlier;
int size=0,simulated;
~Search() {free(nodes);}
float judge(Race* race) {
float margin=lead(race)/LEAD_UNIT,odds=margin,scores[4][LANES];
if (race->ending) return (1-MARGIN_SHARE)*2*result(race)+MARGIN_SHARE*(margin+result(race)*PRIZE/LEAD_UNIT);
agent->value.run(race,2,scores);
for (int k=0;k<4;k++) {
float side=(k<2?1 : -1)*race->pods[k].present;
margin+=side*scores[k][0],odds+=side*scores[k][1];
}
return (1-MARGIN_SHARE)*(4/(1+expf(-odds))-2)+MARGIN_SHARE*margin;
}
void set_prior(Node* node,int index,const float* logits) {
float *prior=node->pods[index].prior,seen[WIDEST],own[LANES];
softmax(logits,index<2?OUR_SHARPNESS:THEIR_SHARPNESS,prior);
if (index<2||habits[index-2].trust<0.02f) return;
see(seen,&node->race,index);
habits[index-2].predict(seen,own);
for (int a=0;a<LANES;a++) prior[a]+=habits[index-2].trust*(own[a]-prior[a]);
}
void expand(Node* node,long key,float value) {
float logits[4][LANES];
agent->policy.run(&node->race,ACTIONS,logits);
node->key=key,node->visits=1,node->total=value;
for (int k=0;k<4;k++) {
Choice* choice = &node->pods[k];
float closed=k<2 ? -INFINITY:INFINITY;
long effects[ACTIONS];
set_prior(node,k,logits[k]);
for (int a=0;a<LANES;a++) choice->visits[a]=0,choice->total[a]=a<ACTIONS?0:closed;
for (int a=0;a<ACTIONS;a++) {
effects[a]=effect_of(a,node->race.pods[k],node->race.max_thrust);
for (int b=0;b<a;b++)
if (MOVES[a][0]==MOVES[b][0]&&effects[a]==effects[b])
choice->total[choice->prior[a]>choice->prior[b]?b:a]=closed;
}
}
}
SMALL int select(Node* node,int index) {
Choice* choice = &node->pods[index];
float side=index<2?1 : -1,untried=node->untried(index);
float urge=(node==nodes?ROOT_EXPLORATION:EXPLORATION)*sqrtf(node->visits);
__m256 scores[LANES/8],top=_mm256_set1_ps(-INFINITY);
for (int a=0;a<LANES;a+=8) {
scores[a/8]=(untried+side*at(choice->total+a)+urge*at(choice->prior+a))/(1+at(choice->visits+a));
top=_mm256_max_ps(top,scores[a/8]);
}
top=highest(top);
int best=0;
for (int a=LANES-8;a>=0;a-=8) {
int equal=_mm256_movemask_ps(_mm256_cmp_ps(scores[a/8],top,_CMP_EQ_OQ));
best=equal?a+__builtin_ctz(equal):best;
}
return best;
}
void play(Node* node,const int* moves,Race* race) {
*race=node->race;
for (int k=0;k<4;k++) make_move(&race->pods[k],MOVES[moves[k]][0],MOVES[moves[k]][1],race->max_thrust);
play_turn(race),survey(race);
}
float visit(Node* node,int depth) {
int moves[4];
long key=node-nodes;
for (int k=0;k<4;k++) key=key*ACTIONS+(moves[k]=node->race.pods[k].present?select(node,k):0);
Child* child=children.with(key);
float value=child->value;
if (!child->judged) {
Race race;
play(node,moves,&race);
*child = {key,value=judge(&race),0,true,race.ending!=0};
children.size++,simulated++;
} else if (!child->ended&&depth<MAX_DEPTH) {
if (!child->node) play(node,moves,&nodes[size].race),expand(&nodes[size],key,value),child->node=size++;
value=visit(&nodes[child->node],depth+1);
}
node->learn(moves,value);
return value;
}
void keep_branch(Race* race,Clock* clock) {
short places[MAX_NODES] = {};
int root=1,end=size;
while (root<end && !(nodes[root].key<JOINT_MOVES&&is_alike(&nodes[root].race,race))) root++;
size=0;
for (int old=root;old<end&&size<MAX_NODES/2;old++) {
long parent=places[nodes[old].key/JOINT_MOVES];
if (old>root && !parent) continue;
if (!clock->has_time()) break;
nodes[size]=nodes[old];
nodes[size].key=(parent-1)*JOINT_MOVES+nodes[old].key%JOINT_MOVES;
places[old] = ++size;
}
if (size) earlier=children;
children.clear();
for (int slot=0;size&&slot<2*MAX_TURNS&&children.size<MAX_TURNS/2;slot++) {
Child child=earlier.slots[slot];
long parent=places[child.key/JOINT_MOVES];
if (!child.judged || !parent) continue;
child.key=(parent-1)*JOINT_MOVES+child.key%JOINT_MOVES,child.node=py::max(places[child.node]-1,0);
*children.with(child.key)=child,children.size++;
}
}
void choose(Race* race,int turns,Clock* clock) {
float logits[4][LANES];
survey(race),keep_branch(race,clock);
nodes[0].race = *race,simulated=0;
if (!size) expand(&nodes[size++],0,agent->value.size?judge(race):0);
agent->policy.run(race,ACTIONS,logits);
for (int k=0;k<2;k++) habits[k].expect(race,2+k,logits[2+k]);
while (turns-- && size<MAX_NODES&&children.size<MAX_TURNS&&clock->has_time()) visit(nodes,0);
for (int k=0;k<2;k++) {
int best=nodes[0].best(k);
make_move(&race->pods[k],MOVES[best][0],MOVES[best][1],race->max_thrust);
}
}
};
struct Bot {
Race race,before;
Search search;
Clock clock;
bool moved=false;
void hear(const long* reports) {
for (int k=0;k<4;k++,reports+=6) {
Pod* pod = &race.pods[k];
pod->x=reports[0],pod->y=reports[1],pod->vx=reports[2],pod->vy=reports[3];
hear_of(&race,pod,reports[4],reports[5]);
pod->heading=pod->angle*M_PI/180,pod->pass_time=pod->pass_turn;
}
if (!moved) return;
if (EITHER_LEAGUE&&proves_legend(&before,&race)) race.max_thrust=before.max_thrust=200;
int moves[2];
infer_moves(&before,&race,moves);
for (int k=0;k<2;k++) search.habits[k].learn(moves[k]);
}
void move(int turns) {
search.agent=agent_for(race.max_thrust);
search.choose(&race,turns,&clock);
for (int k=0;k<2;k++)
if (AGENTS>1&&race.turn==0&&race.pods[k].thrust==BOOST) race.pods[k].thrust=100;
if (EITHER_LEAGUE) probe_league(&race);
before=race,moved=true;
note_moves(&race);
}
};
int main(int count,char** words) {
int turns=count>1&&THINKING_SECONDS?atoi(words[1]):0;
static Bot bot;
Race* race = &bot.race;
long laps;
if (scanf("%ld %ld",&laps,&race->size)!=2) return 1;
for (int k=0;k<race->size;k++)
if (scanf("%lf %lf",&race->checkpoints[k].x,&race->checkpoints[k].y)!=2) return 1;
start_race(race);
race->laps=laps,race->max_thrust=MAX_THRUST,race->roles_by_lead=ROLES_BY_LEAD;
for (long reports[24];;) {
for (long& number:reports) if (scanf("%ld",&number)!=1) return 0;
bot.clock.start(turns?INFINITY:THINKING_SECONDS);
bot.hear(reports);
bot.move(turns?turns:MAX_TURNS);
for (int k=0;k<2;k++) {
Pod* pod = &race->pods[k];
printf("%ld %ld ",(long)pod->target_x,(long)pod->target_y);
if (pod->thrust<0) puts(pod->thrust==BOOST ? "BOOST" : "SHIELD");
else printf("%ld\n",pod->thrust);
}
fflush(stdout);
}
}
