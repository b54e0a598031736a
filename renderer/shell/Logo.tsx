import emblem from '#assets/icon.svg';

export const Logo = ({ className }: { className?: string }) => (
  <img className={className} src={emblem} alt="" draggable={false} />
);
