import * as lucide from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { IconName } from '../lib/icon-names';

const icons: Record<IconName, lucide.LucideIcon> = {
  activity: lucide.Activity,
  alert: lucide.TriangleAlert,
  'arrow-left': lucide.ArrowLeft,
  'arrow-right': lucide.ArrowRight,
  bank: lucide.Landmark,
  book: lucide.BookOpen,
  bot: lucide.Bot,
  briefcase: lucide.Briefcase,
  building: lucide.Building2,
  cart: lucide.ShoppingCart,
  check: lucide.Check,
  'chevron-down': lucide.ChevronDown,
  clock: lucide.Clock,
  close: lucide.X,
  cloud: lucide.Cloud,
  code: lucide.Code,
  copy: lucide.Copy,
  cpu: lucide.Cpu,
  crosshair: lucide.Crosshair,
  database: lucide.Database,
  download: lucide.Download,
  energy: lucide.Zap,
  external: lucide.ArrowUpRight,
  eye: lucide.Eye,
  factory: lucide.Factory,
  file: lucide.FileText,
  globe: lucide.Globe,
  health: lucide.HeartPulse,
  info: lucide.Info,
  key: lucide.KeyRound,
  layers: lucide.Layers,
  lock: lucide.Lock,
  mail: lucide.Mail,
  'map-pin': lucide.MapPin,
  menu: lucide.Menu,
  minus: lucide.Minus,
  network: lucide.Network,
  pause: lucide.Pause,
  play: lucide.Play,
  radar: lucide.Radar,
  rocket: lucide.Rocket,
  scale: lucide.Scale,
  search: lucide.Search,
  shield: lucide.ShieldCheck,
  ship: lucide.Ship,
  star: lucide.Star,
  terminal: lucide.SquareTerminal,
  users: lucide.Users,
};

/** Every icon as an SVG symbol. It is drawn here so that webpack never has to read Lucide. */
export const iconSprite = () =>
  Object.entries(icons)
    .map(([name, icon]) => {
      const shapes = renderToStaticMarkup(createElement(icon)).replace(/^<svg[^>]*>|<\/svg>$/g, '');
      // No heading id can hold a colon, so these never clash with one.
      return `<symbol id="icon:${name}" viewBox="0 0 24 24">${shapes}</symbol>`;
    })
    .join('');
